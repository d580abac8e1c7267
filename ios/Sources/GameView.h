#import <GLKit/GLKit.h>

/// The surface that the game draws on. It reports its size, touches and typing.
@interface GameView : GLKView <UIKeyInput>
/// Takes over the GL context and the drawing of the view that miniquad made, and hides that one.
+ (instancetype)viewInPlaceOf:(GLKView *)original;
- (void)allowGraphics:(BOOL)isAllowed;
@end
