#import "GameController.h"

#import "Documents.h"
#import "Game.h"
#import "GameView.h"
#import "Keys.h"
#import "Sounds.h"

@interface GameController () <GameShell>
@end

@implementation GameController {
    GameView *_gameView;
    CADisplayLink *_frames;
    BOOL _isActive;
    Sounds *_sounds;
    UIImpactFeedbackGenerator *_haptics;
    Documents *_documents;
}

- (void)loadView {
    _gameView = [GameView viewInPlaceOf:(__bridge GLKView *)wachesaw_miniquad_view()];
    self.view = _gameView;
    _frames = [CADisplayLink displayLinkWithTarget:self selector:@selector(drawFrame)];
    _frames.paused = YES;
    [_frames addToRunLoop:NSRunLoop.mainRunLoop forMode:NSRunLoopCommonModes];
    _sounds = [Sounds new];
    _haptics = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleLight];
    _documents = [[Documents alloc] initWithPresenter:self];
    [Game setShell:self];
    [NSNotificationCenter.defaultCenter addObserver:self
                                           selector:@selector(reportMotion)
                                               name:UIAccessibilityReduceMotionStatusDidChangeNotification
                                             object:nil];
    [self reportMotion];
}

- (void)reportMotion {
    [Game send:@{@"type" : @"reducedMotion", @"reduced" : UIAccessibilityIsReduceMotionEnabled() ? @YES : @NO}];
}

- (UIStatusBarStyle)preferredStatusBarStyle {
    return UIStatusBarStyleLightContent;
}

#pragma mark Keys

/// Keys go to the first responder, and the view is that only while it wants text.
- (BOOL)canBecomeFirstResponder {
    return YES;
}

- (void)viewDidAppear:(BOOL)animated {
    [super viewDidAppear:animated];
    [self becomeFirstResponder];
}

- (void)pressesBegan:(NSSet<UIPress *> *)presses withEvent:(UIPressesEvent *)event {
    BOOL isReported = NO;
    for (UIPress *press in presses) {
        isReported |= press.key != nil && reportKey(press.key, _gameView.isFirstResponder);
    }
    if (!isReported) {
        [super pressesBegan:presses withEvent:event];
    }
}

#pragma mark Frames

- (void)resume {
    _isActive = YES;
    [_sounds setPaused:NO];
    [Game send:@{@"type" : @"resumed"}];
}

- (void)pause {
    [_sounds setPaused:YES];
    [Game send:@{@"type" : @"paused"}];
    // The last frame before the background, in which the game hears of the pause.
    [self drawFrame];
    _isActive = NO;
    _frames.paused = YES;
    glFinish();
}

- (void)requestFrame {
    _frames.paused = !_isActive;
}

- (void)drawFrame {
    if (_isActive) {
        _frames.paused = YES;
        [_gameView display];
    }
}

- (void)wakeAfter:(id)seconds {
    [NSObject cancelPreviousPerformRequestsWithTarget:self selector:@selector(requestFrame) object:nil];
    if (seconds == NSNull.null) {
        return;
    }
    if ([seconds doubleValue] <= 0) {
        [self requestFrame];
    } else {
        [self performSelector:@selector(requestFrame) withObject:nil afterDelay:[seconds doubleValue]];
    }
}

#pragma mark Commands

- (void)perform:(NSDictionary *)command bytes:(NSData *)bytes {
    NSString *type = command[@"type"];
    if ([type isEqualToString:@"wake"]) {
        [self wakeAfter:command[@"seconds"]];
    } else if ([type isEqualToString:@"loadSound"]) {
        [_sounds load:bytes as:command[@"name"]];
    } else if ([type isEqualToString:@"play"]) {
        [_sounds play:command[@"name"] volume:[command[@"volume"] floatValue]];
    } else if ([type isEqualToString:@"ambience"]) {
        [_sounds setWater:[command[@"volume"] floatValue] file:bytes];
    } else if ([type isEqualToString:@"announce"]) {
        NSDictionary *polite = @{UIAccessibilitySpeechAttributeQueueAnnouncement : @YES};
        UIAccessibilityPostNotification(UIAccessibilityAnnouncementNotification,
                                        [[NSAttributedString alloc] initWithString:command[@"text"] attributes:polite]);
    } else if ([type isEqualToString:@"haptic"]) {
        [_haptics impactOccurred];
    } else if ([type isEqualToString:@"copy"]) {
        UIPasteboard.generalPasteboard.string = command[@"text"];
    } else if ([type isEqualToString:@"paste"]) {
        [Game send:@{@"type" : @"pasted", @"text" : UIPasteboard.generalPasteboard.string ?: @""}];
    } else if ([type isEqualToString:@"limitFiles"]) {
        _documents.limit = [command[@"bytes"] unsignedIntegerValue];
    } else if ([type isEqualToString:@"saveFile"]) {
        [_documents save:bytes as:command[@"name"]];
    } else if ([type isEqualToString:@"openFile"]) {
        [_documents open];
    } else if ([type isEqualToString:@"keyboard"]) {
        [command[@"shown"] boolValue] ? [_gameView becomeFirstResponder] : [self becomeFirstResponder];
    }
}

@end
