// The scene life cycle, which miniquad lacks.

#import "GameController.h"

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@end

@implementation SceneDelegate

/// One for the life of the process: iOS may discard a scene and connect another later.
+ (GameController *)controller {
    static GameController *controller;
    if (controller == nil) {
        controller = [GameController new];
    }
    return controller;
}

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
    self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
    self.window.rootViewController = SceneDelegate.controller;
    [self.window makeKeyAndVisible];
}

- (void)sceneDidDisconnect:(UIScene *)scene {
    self.window.rootViewController = nil;
    self.window = nil;
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
    [SceneDelegate.controller resume];
}

- (void)sceneWillResignActive:(UIScene *)scene {
    [SceneDelegate.controller pause];
}

@end
