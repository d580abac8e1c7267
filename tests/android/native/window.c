// A surface is an X window. Mesa's EGL draws on it, behind checks for what Android's would not allow.

#define _GNU_SOURCE
#include <EGL/egl.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <jni.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MESA(function) ((__typeof__(&function))dlsym(dlopen("libEGL.so.1", RTLD_LAZY), #function))

static Display *display;
/// The window of the one valid surface, and the one that EGL is attached to. Either may be none.
static _Atomic Window valid, attached;
static _Atomic int drawing_thread;

static void require(int condition, const char *fault) {
    if (condition) return;
    fprintf(stderr, "%s\n", fault);
    abort();
}

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) {
    jfieldID field = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, surface), "window", "J");
    return (void *)(*env)->GetLongField(env, surface, field);
}

void ANativeWindow_release(void *window) { require(window != NULL, "A null window was released."); }

EGLBoolean eglChooseConfig(EGLDisplay egl, const EGLint *wishes, EGLConfig *configs, EGLint room, EGLint *count) {
    for (const EGLint *wish = wishes; *wish != EGL_NONE; wish += 2) {
        require(wish[0] != EGL_SAMPLES || wish[1] == 0, "Not every phone has multisampling.");
    }
    return MESA(eglChooseConfig)(egl, wishes, configs, room, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay egl, EGLConfig config, EGLNativeWindowType window, const EGLint *wishes) {
    require(window != None && window == valid, "EGL was attached to a surface that is gone.");
    require(atomic_exchange(&attached, window) == None, "EGL was attached twice.");
    return MESA(eglCreateWindowSurface)(egl, config, window, wishes);
}

EGLBoolean eglDestroySurface(EGLDisplay egl, EGLSurface surface) {
    EGLBoolean result = MESA(eglDestroySurface)(egl, surface);
    attached = None;
    return result;
}

EGLBoolean eglSwapBuffers(EGLDisplay egl, EGLSurface surface) {
    require(MESA(eglSwapBuffers)(egl, surface), "A frame could not be shown.");
    require(attached == valid, "A frame was drawn on a surface that is gone.");
    drawing_thread = gettid();
    // A phone waits for its screen here.
    usleep(8000);
    return EGL_TRUE;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"

jlong Java_phone_Screen_open(JNIEnv *env, jclass class, jint width, jint height) {
    if (display == NULL) display = XOpenDisplay(NULL);
    require(display != NULL, "There is no X display.");
    valid = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
    XMapWindow(display, valid);
    XSync(display, False);
    return valid;
}

void Java_phone_Screen_resize(JNIEnv *env, jclass class, jint width, jint height) {
    XResizeWindow(display, valid, width, height);
    XSync(display, False);
}

void Java_phone_Screen_close(JNIEnv *env, jclass class) {
    require(attached == None, "surfaceDestroyed returned while the frame thread still held the surface.");
    XDestroyWindow(display, atomic_exchange(&valid, None));
    XSync(display, False);
}

jintArray Java_phone_Screen_pixels(JNIEnv *env, jclass class, jint width, jint height) {
    XImage *image = XGetImage(display, valid, 0, 0, width, height, AllPlanes, ZPixmap);
    jintArray pixels = (*env)->NewIntArray(env, width * height);
    (*env)->SetIntArrayRegion(env, pixels, 0, width * height, (jint *)image->data);
    XDestroyImage(image);
    return pixels;
}

jint Java_phone_Screen_drawingThread(JNIEnv *env, jclass class) { return drawing_thread; }
