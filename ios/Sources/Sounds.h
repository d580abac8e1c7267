#import <Foundation/Foundation.h>

/// Plays the game's sounds and loops its water, mixed with the player's own music.
@interface Sounds : NSObject
- (void)load:(NSData *)wav as:(NSString *)name;
- (void)play:(NSString *)name volume:(float)volume;
/// A file replaces the loop.
- (void)setWater:(float)volume file:(NSData *)wav;
@end
