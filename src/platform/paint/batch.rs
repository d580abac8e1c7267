//! Gathers a frame's triangles and sends them to the graphics card in few draw calls.

use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use super::mesh::{Mesh, Vertex};
use crate::ui::color::Color;
use crate::ui::geometry::Rect;

pub(super) const MOST_VERTICES: usize = 16_384;
/// Polygons need the most: nine indices for every two vertices.
const MOST_INDICES: usize = MOST_VERTICES * 9 / 2;

pub(super) struct Batch {
    pub gpu: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    mesh: Mesh,
    finished_calls: Vec<DrawCall>,
    open_call: DrawCall,
    surface: Rect,
    /// The draw calls and the triangles of this frame.
    #[cfg(all(test, desktop))]
    pub tally: (usize, usize),
}

#[derive(Clone, Copy)]
struct DrawCall {
    first_index: usize,
    texture: TextureId,
    clip: Rect,
}

impl Batch {
    pub fn new(mut gpu: Box<dyn RenderingBackend>, texture: TextureId) -> Batch {
        let pipeline = pipeline(gpu.as_mut());
        let mut buffer = |kind, source| gpu.new_buffer(kind, BufferUsage::Stream, source);
        Batch {
            vertex_buffer: buffer(BufferType::VertexBuffer, BufferSource::empty::<Vertex>(MOST_VERTICES)),
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::empty::<u16>(MOST_INDICES)),
            gpu,
            pipeline,
            mesh: Mesh::default(),
            finished_calls: Vec::new(),
            open_call: DrawCall { first_index: 0, texture, clip: Rect::default() },
            surface: Rect::default(),
            #[cfg(all(test, desktop))]
            tally: (0, 0),
        }
    }

    /// Starts a frame on the framebuffer that is bound. miniquad's default pass is not used: on iOS it
    /// has the size of the screen, not the window, and a framebuffer that rotation may have replaced.
    pub fn begin(&mut self, surface: Rect, background: Color) {
        #[cfg(all(test, desktop))]
        std::mem::take(&mut self.tally);
        self.surface = surface;
        self.open_call.clip = surface;
        self.gpu.apply_viewport(0, 0, surface.w as i32, surface.h as i32);
        self.gpu.apply_scissor_rect(0, 0, surface.w as i32, surface.h as i32);
        let [red, green, blue] = [background.r, background.g, background.b].map(|channel| f32::from(channel) / 255.0);
        self.gpu.clear(Some((red, green, blue, 1.0)), None, None);
        self.gpu.apply_pipeline(&self.pipeline);
        self.gpu.apply_uniforms(UniformsSource::table(&[surface.w, surface.h]));
    }

    pub fn end(&mut self) {
        self.flush();
        self.gpu.commit_frame();
    }

    /// The mesh, with room for `vertices` more.
    pub fn mesh(&mut self, vertices: usize) -> &mut Mesh {
        if self.mesh.vertices.len() + vertices > MOST_VERTICES {
            self.flush();
        }
        &mut self.mesh
    }

    pub fn use_texture(&mut self, texture: TextureId) {
        if texture != self.open_call.texture {
            self.finish_call();
            self.open_call.texture = texture;
        }
    }

    pub fn clip(&mut self, area: Option<Rect>) {
        self.finish_call();
        self.open_call.clip = area.map_or(self.surface, |area| area.intersection(self.surface));
    }

    pub fn is_tilted(&self) -> bool {
        self.mesh.tilt.is_some()
    }

    /// The part of the surface that shapes can reach now.
    pub fn visible(&self) -> Rect {
        self.open_call.clip
    }

    /// Draws what has gathered. A texture that it uses may be changed or deleted afterwards.
    pub fn flush(&mut self) {
        self.finish_call();
        if self.finished_calls.is_empty() {
            return;
        }
        self.gpu.buffer_update(self.vertex_buffer, BufferSource::slice(&self.mesh.vertices));
        self.gpu.buffer_update(self.index_buffer, BufferSource::slice(&self.mesh.indices));
        let ends = self.finished_calls.iter().skip(1).map(|call| call.first_index).chain([self.mesh.indices.len()]);
        for (&DrawCall { first_index, texture, clip }, end) in self.finished_calls.iter().zip(ends) {
            let from_bottom = self.surface.h - clip.bottom();
            self.gpu.apply_scissor_rect(clip.x as i32, from_bottom as i32, clip.w as i32, clip.h as i32);
            self.gpu.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[texture]);
            self.gpu.draw(first_index as i32, (end - first_index) as i32, 1);
        }
        #[cfg(all(test, desktop))]
        {
            self.tally = (self.tally.0 + self.finished_calls.len(), self.tally.1 + self.mesh.indices.len() / 3);
        }
        self.finished_calls.clear();
        self.mesh.clear();
        self.open_call.first_index = 0;
    }

    fn finish_call(&mut self) {
        if self.mesh.indices.len() > self.open_call.first_index {
            self.finished_calls.push(self.open_call);
            self.open_call.first_index = self.mesh.indices.len();
        }
    }
}

fn pipeline(gpu: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: include_str!("shape.vert"), fragment: include_str!("shape.frag") };
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("surface_size", UniformType::Float2)] };
    let shader = gpu
        .new_shader(source, ShaderMeta { images: vec!["image".to_owned()], uniforms })
        .unwrap_or_else(|error| panic!("the graphics driver refused the game's shader: {error}"));
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("local", VertexFormat::Float2),
        VertexAttribute::new("outline", VertexFormat::Float4),
        VertexAttribute::new("softness", VertexFormat::Float1),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let over = BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(over), ..PipelineParams::default() };
    gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
