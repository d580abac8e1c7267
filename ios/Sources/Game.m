#import "Game.h"

static __weak id<GameShell> currentShell;

void wachesaw_perform(const void *json, size_t jsonLength, const void *bytes, size_t length) {
    NSData *text = [NSData dataWithBytes:json length:jsonLength];
    NSDictionary *command = [NSJSONSerialization JSONObjectWithData:text options:0 error:NULL];
    NSData *payload = length > 0 ? [NSData dataWithBytes:bytes length:length] : [NSData data];
    // Commands come in the middle of a frame, and some of them would start another.
    dispatch_async(dispatch_get_main_queue(), ^{
        [currentShell perform:command bytes:payload];
    });
}

@implementation Game

+ (void)setShell:(id<GameShell>)shell {
    currentShell = shell;
}

+ (void)send:(NSDictionary *)message {
    [self send:message bytes:[NSData data]];
}

+ (void)send:(NSDictionary *)message bytes:(NSData *)bytes {
    NSData *json = [NSJSONSerialization dataWithJSONObject:message options:0 error:NULL];
    wachesaw_deliver(json.bytes, json.length, bytes.bytes, bytes.length);
    [currentShell requestFrame];
}

+ (void)tell:(NSString *)text {
    [self send:@{@"type" : @"notice", @"text" : text}];
}

@end
