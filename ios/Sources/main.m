#import "Game.h"
#import "GameController.h"
#import "TurnNotices.h"

int main(void) {
    @autoreleasepool {
        NSURL *support = [NSFileManager.defaultManager URLsForDirectory:NSApplicationSupportDirectory
                                                              inDomains:NSUserDomainMask].firstObject;
        tellGame(@{
            @"type" : @"setup",
            @"folder" : [support URLByAppendingPathComponent:@"Wachesaw"].path,
            @"haptics" : @YES,
            @"probe" : getenv("WACHESAW_PROBE") != NULL ? @YES : @NO,
        });
        // The game must not draw even once in miniquad's own view, or it would keep that view's framebuffer.
        [NSNotificationCenter.defaultCenter addObserverForName:UIApplicationDidFinishLaunchingNotification
                                                        object:nil
                                                         queue:nil
                                                    usingBlock:^(NSNotification *notification) {
                                                        [GameController.shared loadViewIfNeeded];
                                                    }];
        [TurnNotices.shared listen];
    }
    // miniquad supplies the application's delegate; Info.plist names SceneDelegate.
    wachesaw_start();
    return 0;
}
