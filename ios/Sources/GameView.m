#import "GameView.h"

#import <OpenGLES/ES2/gl.h>

#import "Game.h"

@implementation GameView {
    /// In the screen's coordinates; empty until a keyboard has been shown.
    CGRect _keyboardFrame;
    BOOL _allowsGraphics;
}

+ (instancetype)viewInPlaceOf:(GLKView *)original {
    GameView *view = [[self alloc] initWithFrame:original.frame context:original.context];
    view.delegate = original.delegate;
    original.delegate = nil;
    original.enableSetNeedsDisplay = NO;
    original.window.hidden = YES;
    view.enableSetNeedsDisplay = NO;
    view.multipleTouchEnabled = YES;
    view.backgroundColor = [UIColor colorNamed:@"Background"];
    [NSNotificationCenter.defaultCenter addObserver:view
                                           selector:@selector(keyboardWillMove:)
                                               name:UIKeyboardWillChangeFrameNotification
                                             object:nil];
    return view;
}

- (void)allowGraphics:(BOOL)isAllowed {
    _allowsGraphics = isAllowed;
    if (isAllowed) {
        [self setNeedsLayout];
    } else if ([EAGLContext setCurrentContext:self.context]) {
        glFinish();
    }
}

#pragma mark Size

/// UIKit lays an app out in the background too, and a GLKView then uses OpenGL by itself.
- (void)layoutSubviews {
    if (_allowsGraphics && self.window != nil) {
        self.contentScaleFactor = self.window.screen.nativeScale;
        [self reportLayout];
        [super layoutSubviews];
        // For the orders of any frame that this drew.
        tellGame(@{@"type" : @"tick"});
    }
}

- (void)safeAreaInsetsDidChange {
    [super safeAreaInsetsDidChange];
    [self setNeedsLayout];
}

- (void)keyboardWillMove:(NSNotification *)notification {
    _keyboardFrame = [notification.userInfo[UIKeyboardFrameEndUserInfoKey] CGRectValue];
    [self setNeedsLayout];
}

- (void)reportLayout {
    UIEdgeInsets safe = self.safeAreaInsets;
    CGRect keyboard = [self convertRect:_keyboardFrame fromCoordinateSpace:self.window.screen.coordinateSpace];
    tellGame(@{
        @"type" : @"layout",
        @"size" : @[ @(self.bounds.size.width), @(self.bounds.size.height) ],
        @"scale" : @(self.contentScaleFactor),
        @"safe" : @[ @(safe.left), @(safe.top), @(safe.right), @(safe.bottom) ],
        @"keyboard" : @[ @(keyboard.origin.x), @(keyboard.origin.y), @(keyboard.size.width), @(keyboard.size.height) ],
    });
}

#pragma mark Touches

- (void)report:(NSSet<UITouch *> *)touches phase:(NSString *)phase {
    for (UITouch *touch in touches) {
        CGPoint place = [touch locationInView:self];
        tellGame(@{@"type" : @"touch", @"finger" : @((uintptr_t)touch), @"phase" : phase, @"x" : @(place.x), @"y" : @(place.y)});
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
    tellGame(@{@"type" : @"typed", @"text" : text});
}

- (void)deleteBackward {
    tellGame(@{@"type" : @"key", @"name" : @"Backspace"});
}

/// The system cannot see the field, so it must change nothing that is typed there.
- (UITextAutocapitalizationType)autocapitalizationType {
    return UITextAutocapitalizationTypeNone;
}

- (UITextSmartDashesType)smartDashesType {
    return UITextSmartDashesTypeNo;
}

- (UITextSmartQuotesType)smartQuotesType {
    return UITextSmartQuotesTypeNo;
}

- (UITextAutocorrectionType)autocorrectionType {
    return UITextAutocorrectionTypeNo;
}

@end
