#import "Game.h"

int main(void) {
    @autoreleasepool {
        NSURL *support = [NSFileManager.defaultManager URLsForDirectory:NSApplicationSupportDirectory
                                                              inDomains:NSUserDomainMask].firstObject;
        NSString *folder = [support URLByAppendingPathComponent:@"Wachesaw"].path;
        [Game send:@{@"type" : @"setup", @"folder" : folder, @"haptics" : @YES}];
    }
    // miniquad supplies the application's delegate; Info.plist names SceneDelegate.
    wachesaw_start();
    return 0;
}
