#import <UIKit/UIKit.h>

/// Carries out the game's orders.
@interface GameController : UIViewController
/// One for the life of the process: iOS may discard a scene and connect another later.
@property(class, nonatomic, readonly) GameController *shared;
- (void)obey:(NSDictionary *)order bytes:(NSData *)bytes;
@end
