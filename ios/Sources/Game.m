#import "Game.h"

#import "GameController.h"

void wachesaw_perform(const void *json, size_t jsonLength, const void *bytes, size_t length) {
    NSData *text = [NSData dataWithBytes:json length:jsonLength];
    NSDictionary *order = [NSJSONSerialization JSONObjectWithData:text options:0 error:NULL];
    [GameController.shared obey:order bytes:[NSData dataWithBytes:bytes length:length]];
}

BOOL tellGame(NSDictionary *report) {
    return tellGameWithBytes(report, [NSData data]);
}

BOOL tellGameWithBytes(NSDictionary *report, NSData *bytes) {
    NSData *json = [NSJSONSerialization dataWithJSONObject:report options:0 error:NULL];
    return wachesaw_deliver(json.bytes, json.length, bytes.bytes, bytes.length);
}
