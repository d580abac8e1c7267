//! macOS hands an app its links as Apple events, rather than on the command line.

use std::sync::{Mutex, OnceLock, PoisonError};

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{ClassType, class, define_class, msg_send, sel};
use objc2_foundation::NSString;

use super::wait::Waker;

/// Both the class and the id of the event.
const GET_URL: u32 = u32::from_be_bytes(*b"GURL");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

static LINKS: Mutex<Vec<String>> = Mutex::new(Vec::new());
static WAKER: OnceLock<Waker> = OnceLock::new();

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and the method has the signature of a handler.
    #[unsafe(super(NSObject))]
    struct LinkHandler;

    impl LinkHandler {
        #[unsafe(method(handleEvent:withReply:))]
        fn handle(&self, event: &AnyObject, _reply: Option<&AnyObject>) {
            // SAFETY: the event and its parameter are both an `NSAppleEventDescriptor`.
            let link: Option<Retained<NSString>> = unsafe {
                let parameter: Option<Retained<AnyObject>> = msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT];
                parameter.and_then(|parameter| msg_send![&parameter, stringValue])
            };
            LINKS.lock().unwrap_or_else(PoisonError::into_inner).extend(link.map(|link| link.to_string()));
            WAKER.get().inspect(|waker| waker.wake());
        }
    }
);

/// Call it before the window opens, or the link that started the game is missed.
pub(super) fn listen() {
    // SAFETY: the arguments are of the declared types. The manager does not keep its handler alive, so that is leaked.
    unsafe {
        let handler: Retained<LinkHandler> = msg_send![LinkHandler::class(), new];
        let manager: Retained<AnyObject> = msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let () = msg_send![
            &manager,
            setEventHandler: Retained::into_raw(handler),
            andSelector: sel!(handleEvent:withReply:),
            forEventClass: GET_URL,
            andEventID: GET_URL,
        ];
    }
}

pub(super) fn wake_with(waker: Waker) {
    WAKER.get_or_init(|| waker);
}

pub(super) fn take_links() -> Vec<String> {
    std::mem::take(&mut LINKS.lock().unwrap_or_else(PoisonError::into_inner))
}
