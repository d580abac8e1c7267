// The way to and from the game. src/platform/shell/protocol.rs lists the messages and commands.
// Everything here runs on the main thread.

#import <GLKit/GLKit.h>

// From src/platform/shell/ios.rs.
void wachesaw_start(void);
void *wachesaw_miniquad_view(void);
void wachesaw_deliver(const void *json, size_t jsonLength, const void *bytes, size_t length);

// Called from there.
void wachesaw_perform(const void *json, size_t jsonLength, const void *bytes, size_t length);

@protocol GameShell
- (void)perform:(NSDictionary *)command bytes:(NSData *)bytes;
- (void)requestFrame;
@end

@interface Game : NSObject
+ (void)setShell:(id<GameShell>)shell;
+ (void)send:(NSDictionary *)message;
+ (void)send:(NSDictionary *)message bytes:(NSData *)bytes;
+ (void)tell:(NSString *)text;
@end
