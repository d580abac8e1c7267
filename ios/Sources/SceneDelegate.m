// The scene life cycle, which miniquad lacks.

#import "Game.h"
#import "GameController.h"

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@end

@implementation SceneDelegate

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
    self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
    self.window.rootViewController = GameController.shared;
    [self.window makeKeyAndVisible];
    [self scene:scene openURLContexts:options.URLContexts];
    [self scene:scene continueUserActivity:options.userActivities.anyObject];
}

- (void)sceneDidDisconnect:(UIScene *)scene {
    self.window.rootViewController = nil;
    self.window = nil;
}

- (void)scene:(UIScene *)scene openURLContexts:(NSSet<UIOpenURLContext *> *)contexts {
    tellGame(@{@"type" : @"link", @"text" : contexts.anyObject.URL.absoluteString ?: @""});
}

- (void)scene:(UIScene *)scene continueUserActivity:(NSUserActivity *)activity {
    tellGame(@{@"type" : @"link", @"text" : activity.webpageURL.absoluteString ?: @""});
}

- (void)sceneWillEnterForeground:(UIScene *)scene {
    tellGame(@{@"type" : @"scene", @"presence" : @"inactive"});
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
    tellGame(@{@"type" : @"scene", @"presence" : @"active"});
}

- (void)sceneWillResignActive:(UIScene *)scene {
    tellGame(@{@"type" : @"scene", @"presence" : @"inactive"});
}

- (void)sceneDidEnterBackground:(UIScene *)scene {
    tellGame(@{@"type" : @"scene", @"presence" : @"background"});
}

@end
