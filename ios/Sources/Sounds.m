#import "Sounds.h"

#import <AVFoundation/AVFoundation.h>

@implementation Sounds {
    /// Starting a player can block for a few frames, so all that follows is used only on this queue.
    dispatch_queue_t _queue;
    NSMutableDictionary<NSString *, AVAudioPlayer *> *_players;
    AVAudioPlayer *_water;
}

- (instancetype)init {
    if ((self = [super init])) {
        // Ambient sound mixes with the player's music and obeys the silent switch.
        [AVAudioSession.sharedInstance setCategory:AVAudioSessionCategoryAmbient error:NULL];
        _queue = dispatch_queue_create("app.wachesaw.sound", DISPATCH_QUEUE_SERIAL);
        _players = [NSMutableDictionary dictionary];
    }
    return self;
}

- (void)load:(NSData *)wav as:(NSString *)name {
    dispatch_async(_queue, ^{
        self->_players[name] = [[AVAudioPlayer alloc] initWithData:wav error:NULL];
    });
}

- (void)play:(NSString *)name volume:(float)volume {
    dispatch_async(_queue, ^{
        AVAudioPlayer *player = self->_players[name];
        player.volume = volume;
        player.currentTime = 0;
        [player play];
    });
}

- (void)setWater:(float)volume file:(NSData *)wav {
    dispatch_async(_queue, ^{
        if (wav.length > 0) {
            [self->_water stop];
            self->_water = [[AVAudioPlayer alloc] initWithData:wav error:NULL];
            self->_water.numberOfLoops = -1;
        }
        self->_water.volume = volume;
        if (volume > 0) {
            [self->_water play];
        } else {
            [self->_water pause];
        }
    });
}

@end
