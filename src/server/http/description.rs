//! The OpenAPI description: what the routes and types say of themselves, and what all calls share.

use utoipa::OpenApi as _;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr, ResponseBuilder};

use crate::core::online::{News, Refused, Request};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "Wachesaw",
        description = "Online play of Wachesaw and Chess Gold. Ignore fields that you do not know."
    ),
    components(schemas(Refused, Request, News))
)]
struct Basis;

pub(in crate::server) fn description() -> OpenApi {
    let mut api = Basis::openapi().merge_from(super::calls().into_openapi());
    api.info.license = None;
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("token", bearer);
    let refusal = |meaning: &str| {
        let content = Content::new(Some(Ref::from_schema_name("Refused")));
        ResponseBuilder::new().description(meaning).content("application/json", content).build()
    };
    for operation in api.paths.paths.values_mut().flat_map(|path| path.get.iter_mut().chain(&mut path.post)) {
        // A call that does not need a token may still be given one.
        let either = || vec![SecurityRequirement::default(), SecurityRequirement::new("token", [""; 0])];
        operation.security.get_or_insert_with(either);
        let responses = &mut operation.responses.responses;
        for response in responses.values_mut() {
            if let RefOr::T(response) = response {
                response.description = "Done".into();
            }
        }
        responses.insert("4XX".to_owned(), refusal("Refused, and nothing has changed").into());
        responses.insert("503".to_owned(), refusal("The database is down or full: send it again").into());
    }
    api
}
