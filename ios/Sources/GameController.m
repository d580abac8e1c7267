#import "GameController.h"

#import <AVFoundation/AVFoundation.h>

#import "Documents.h"
#import "Game.h"
#import "GameView.h"

@interface GameController () <GameShell>
@end

@implementation GameController {
    GameView *_gameView;
    CADisplayLink *_frames;
    BOOL _isActive;
    NSMutableDictionary<NSString *, AVAudioPlayer *> *_sounds;
    UIImpactFeedbackGenerator *_haptics;
    Documents *_documents;
}

- (void)loadView {
    _gameView = [GameView viewInPlaceOf:(__bridge GLKView *)wachesaw_miniquad_view()];
    self.view = _gameView;
    _frames = [CADisplayLink displayLinkWithTarget:self selector:@selector(drawFrame)];
    _frames.paused = YES;
    [_frames addToRunLoop:NSRunLoop.mainRunLoop forMode:NSRunLoopCommonModes];
    // Ambient sound mixes with the player's music and obeys the silent switch.
    [AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:NULL];
    _sounds = [NSMutableDictionary dictionary];
    _haptics = [[UIImpactFeedbackGenerator alloc] initWithStyle:UIImpactFeedbackStyleLight];
    _documents = [[Documents alloc] initWithPresenter:self];
    [Game setShell:self];
}

- (UIStatusBarStyle)preferredStatusBarStyle {
    return UIStatusBarStyleLightContent;
}

#pragma mark Frames

- (void)resume {
    _isActive = YES;
    [Game send:@{@"type" : @"resumed"}];
}

- (void)pause {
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
        _sounds[command[@"name"]] = [[AVAudioPlayer alloc] initWithData:bytes error:NULL];
    } else if ([type isEqualToString:@"play"]) {
        [self play:_sounds[command[@"name"]] volume:[command[@"volume"] floatValue]];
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
        [command[@"shown"] boolValue] ? [_gameView becomeFirstResponder] : [_gameView resignFirstResponder];
    }
}

/// Starting a player can block for a few frames, so they are driven from a queue of their own.
- (void)play:(AVAudioPlayer *)player volume:(float)volume {
    static dispatch_queue_t queue;
    if (queue == nil) {
        queue = dispatch_queue_create("app.wachesaw.sound", DISPATCH_QUEUE_SERIAL);
    }
    dispatch_async(queue, ^{
        player.volume = volume;
        player.currentTime = 0;
        [player play];
    });
}

@end
