#import "GameController.h"

#import <QuartzCore/QuartzCore.h>

#import "Documents.h"
#import "Game.h"
#import "GameView.h"
#import "Sounds.h"
#import "TurnNotices.h"

@implementation GameController {
    GameView *_gameView;
    UIView *_cover;
    CADisplayLink *_refreshes;
    NSTimer *_timer;
    Sounds *_sounds;
    UIImpactFeedbackGenerator *_haptics;
    Documents *_documents;
}

+ (GameController *)shared {
    static GameController *shared;
    if (shared == nil) {
        shared = [GameController new];
    }
    return shared;
}

- (void)loadView {
    _gameView = [GameView viewInPlaceOf:(__bridge GLKView *)wachesaw_miniquad_view()];
    self.view = _gameView;
    _cover = [[UIView alloc] initWithFrame:_gameView.bounds];
    _cover.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
    _cover.backgroundColor = _gameView.backgroundColor;
    _cover.hidden = YES;
    [_gameView addSubview:_cover];
    _refreshes = [CADisplayLink displayLinkWithTarget:self selector:@selector(reportRefresh)];
    _refreshes.paused = YES;
    [_refreshes addToRunLoop:NSRunLoop.mainRunLoop forMode:NSRunLoopCommonModes];
    _sounds = [Sounds new];
    _haptics = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleLight];
    _documents = [Documents new];
    [NSNotificationCenter.defaultCenter addObserver:self
                                           selector:@selector(reportMotion)
                                               name:UIAccessibilityReduceMotionStatusDidChangeNotification
                                             object:nil];
    [self reportMotion];
}

- (void)reportRefresh {
    tellGame(@{@"type" : @"refresh"});
}

- (void)reportMotion {
    tellGame(@{@"type" : @"reducedMotion", @"reduced" : UIAccessibilityIsReduceMotionEnabled() ? @YES : @NO});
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
    UIKey *key = presses.anyObject.key;
    BOOL isUsed = key != nil && tellGame(@{
        @"type" : @"press",
        @"code" : @(key.keyCode),
        @"flags" : @(key.modifierFlags),
        @"characters" : key.characters,
        @"unmodified" : key.charactersIgnoringModifiers,
        @"typing" : _gameView.isFirstResponder ? @YES : @NO,
    });
    if (!isUsed) {
        [super pressesBegan:presses withEvent:event];
    }
}

#pragma mark Orders

- (void)obey:(NSDictionary *)order bytes:(NSData *)bytes {
    [self loadViewIfNeeded];
    NSString *type = order[@"type"];
    if ([type isEqualToString:@"draw"]) {
        [_gameView display];
    } else if ([type isEqualToString:@"refreshes"]) {
        _refreshes.paused = ![order[@"on"] boolValue];
    } else if ([type isEqualToString:@"wake"]) {
        [self wakeAfter:order[@"seconds"]];
    } else if ([type isEqualToString:@"graphics"]) {
        [_gameView allowGraphics:[order[@"allowed"] boolValue]];
    } else if ([type isEqualToString:@"cover"]) {
        _cover.hidden = ![order[@"shown"] boolValue];
    } else if ([type isEqualToString:@"loadSound"]) {
        [_sounds load:bytes as:order[@"name"]];
    } else if ([type isEqualToString:@"play"]) {
        [_sounds play:order[@"name"] volume:[order[@"volume"] floatValue]];
    } else if ([type isEqualToString:@"ambience"]) {
        [_sounds setWater:[order[@"volume"] floatValue] file:bytes];
    } else if ([type isEqualToString:@"announce"]) {
        NSDictionary *polite = @{UIAccessibilitySpeechAttributeQueueAnnouncement : @YES};
        UIAccessibilityPostNotification(UIAccessibilityAnnouncementNotification,
                                        [[NSAttributedString alloc] initWithString:order[@"text"] attributes:polite]);
    } else if ([type isEqualToString:@"haptic"]) {
        [_haptics impactOccurred];
    } else if ([type isEqualToString:@"copy"]) {
        UIPasteboard.generalPasteboard.string = order[@"text"];
    } else if ([type isEqualToString:@"paste"]) {
        tellGame(@{@"type" : @"pasted", @"text" : UIPasteboard.generalPasteboard.string ?: @""});
    } else if ([type isEqualToString:@"shareText"]) {
        [self present:[[UIActivityViewController alloc] initWithActivityItems:@[ order[@"text"] ] applicationActivities:nil]];
    } else if ([type isEqualToString:@"limitFiles"]) {
        _documents.limit = [order[@"bytes"] unsignedIntegerValue];
    } else if ([type isEqualToString:@"saveFile"]) {
        [self present:[_documents pickerToSave:bytes as:order[@"name"]]];
    } else if ([type isEqualToString:@"openFile"]) {
        [self present:[_documents pickerToOpen]];
    } else if ([type isEqualToString:@"keyboard"]) {
        [order[@"shown"] boolValue] ? [_gameView becomeFirstResponder] : [self becomeFirstResponder];
    } else if ([type isEqualToString:@"turnNotices"]) {
        [TurnNotices.shared obey:order[@"wish"] api:order[@"api"] token:order[@"token"]];
    } else if ([type isEqualToString:@"probe"]) {
        [bytes writeToFile:NSProcessInfo.processInfo.environment[@"WACHESAW_PROBE"] atomically:YES];
    }
}

- (void)wakeAfter:(id)seconds {
    [_timer invalidate];
    if (seconds != NSNull.null) {
        _timer = [NSTimer scheduledTimerWithTimeInterval:[seconds doubleValue] repeats:NO block:^(NSTimer *timer) {
            tellGame(@{@"type" : @"tick"});
        }];
    }
}

- (void)present:(UIViewController *)sheet {
    if (sheet != nil && self.presentedViewController == nil) {
        // An iPad ends an app whose popover points at nothing.
        sheet.popoverPresentationController.sourceView = _gameView;
        sheet.popoverPresentationController.sourceRect = _gameView.bounds;
        sheet.popoverPresentationController.permittedArrowDirections = 0;
        [self presentViewController:sheet animated:YES completion:nil];
    }
}

@end
