#import <UIKit/UIKit.h>

/// Draws a frame when one is due, and carries out the game's commands.
@interface GameController : UIViewController
- (void)pause;
- (void)resume;
@end
