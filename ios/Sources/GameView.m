#import "GameView.h"
#import "Game.h"

@implementation GameView {
    /// In the screen's coordinates; empty while the keyboard is away.
    CGRect _keyboardFrame;
}

+ (instancetype)viewInPlaceOf:(GLKView *)original {
    GameView *view = [[self alloc] initWithFrame:original.frame context:original.context];
    view.delegate = original.delegate;
    original.delegate = nil;
    original.window.hidden = YES;
    // GameController decides when to draw: iOS ends an app that uses OpenGL in the background.
    view.enableSetNeedsDisplay = NO;
    view.multipleTouchEnabled = YES;
    view.backgroundColor = [UIColor colorNamed:@"Background"];
    [NSNotificationCenter.defaultCenter addObserver:view
                                           selector:@selector(keyboardWillMove:)
                                               name:UIKeyboardWillChangeFrameNotification
                                             object:nil];
    return view;
}

#pragma mark Size

- (void)layoutSubviews {
    if (self.window != nil) {
        self.contentScaleFactor = self.window.screen.nativeScale;
    }
    [super layoutSubviews];
    [self reportViewport];
}

- (void)safeAreaInsetsDidChange {
    [super safeAreaInsetsDidChange];
    [self reportViewport];
}

- (void)keyboardWillMove:(NSNotification *)notification {
    _keyboardFrame = [notification.userInfo[UIKeyboardFrameEndUserInfoKey] CGRectValue];
    [self reportViewport];
}

- (void)reportViewport {
    if (self.window == nil) {
        return;
    }
    CGFloat scale = self.contentScaleFactor;
    CGSize size = self.bounds.size;
    UIEdgeInsets safe = self.safeAreaInsets;
    CGRect keyboard = [self convertRect:_keyboardFrame fromCoordinateSpace:self.window.screen.coordinateSpace];
    CGRect covered = CGRectIntersection(keyboard, self.bounds);
    // A floating keyboard does not reach the bottom, and the player can move it.
    BOOL isDocked = !CGRectIsEmpty(covered) && CGRectGetMaxY(covered) >= size.height - 1;
    CGFloat bottom = MAX(safe.bottom, isDocked ? covered.size.height : 0);
    [Game send:@{
        @"type" : @"viewport",
        @"width" : @(size.width * scale),
        @"height" : @(size.height * scale),
        @"density" : @(scale),
        @"insets" : @[ @(safe.left * scale), @(safe.top * scale), @(safe.right * scale), @(bottom * scale) ],
    }];
}

#pragma mark Touches

- (void)report:(NSSet<UITouch *> *)touches phase:(NSString *)phase {
    for (UITouch *touch in touches) {
        CGPoint place = [touch locationInView:self];
        [Game send:@{
            @"type" : @"pointer",
            // A finger keeps its UITouch for as long as it is down.
            @"finger" : @((uintptr_t)touch),
            @"phase" : phase,
            @"x" : @(place.x * self.contentScaleFactor),
            @"y" : @(place.y * self.contentScaleFactor),
        }];
    }
}

- (void)touchesBegan:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self report:touches phase:@"down"];
}

- (void)touchesMoved:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self report:touches phase:@"move"];
}

- (void)touchesEnded:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self report:touches phase:@"up"];
}

- (void)touchesCancelled:(NSSet<UITouch *> *)touches withEvent:(UIEvent *)event {
    [self report:touches phase:@"cancel"];
}

#pragma mark Typing

- (BOOL)canBecomeFirstResponder {
    return YES;
}

/// Always, so that Backspace repeats.
- (BOOL)hasText {
    return YES;
}

- (void)insertText:(NSString *)text {
    [Game send:@{@"type" : @"typed", @"text" : text}];
}

- (void)deleteBackward {
    [Game send:@{@"type" : @"key", @"name" : @"Backspace"}];
}

- (UITextAutocorrectionType)autocorrectionType {
    return UITextAutocorrectionTypeNo;
}

@end
