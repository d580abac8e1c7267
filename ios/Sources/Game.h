// The way to and from the game. These files decide nothing: they report what UIKit says, and obey orders.
// src/platform/shell/uikit and protocol.rs list both. Everything here runs on the main thread.

#import <GLKit/GLKit.h>

// From src/platform/shell/ios.rs.
void wachesaw_start(void);
void *wachesaw_miniquad_view(void);
bool wachesaw_deliver(const void *json, size_t jsonLength, const void *bytes, size_t length);

// Called from there.
void wachesaw_perform(const void *json, size_t jsonLength, const void *bytes, size_t length);

/// Says whether the game had a use for the report.
BOOL tellGame(NSDictionary *report);
BOOL tellGameWithBytes(NSDictionary *report, NSData *bytes);
