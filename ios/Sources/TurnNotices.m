#import "TurnNotices.h"

#import <BackgroundTasks/BackgroundTasks.h>
#import <UserNotifications/UserNotifications.h>

#import "Game.h"

/// Info.plist lists it.
static NSString *const kTask = @"app.wachesaw.turns";
static const NSTimeInterval kSoonest = 15 * 60;

@interface TurnNotices () <UNUserNotificationCenterDelegate, NSURLSessionTaskDelegate>
@end

@implementation TurnNotices

+ (TurnNotices *)shared {
    static TurnNotices *shared;
    if (shared == nil) {
        shared = [TurnNotices new];
    }
    return shared;
}

/// Holds the server, the token, and the turns that have been told.
- (NSURL *)file {
    NSURL *library = [NSFileManager.defaultManager URLsForDirectory:NSLibraryDirectory inDomains:NSUserDomainMask].firstObject;
    return [library URLByAppendingPathComponent:@"turn-notices.plist"];
}

- (NSDictionary *)kept {
    return [NSDictionary dictionaryWithContentsOfURL:[self file] error:NULL];
}

- (void)listen {
    UNUserNotificationCenter.currentNotificationCenter.delegate = self;
    [BGTaskScheduler.sharedScheduler registerForTaskWithIdentifier:kTask
                                                        usingQueue:dispatch_get_main_queue()
                                                     launchHandler:^(BGTask *task) {
                                                         [self look:task];
                                                     }];
}

- (void)obey:(NSString *)wish api:(NSString *)api token:(NSString *)token {
    if ([wish isEqual:@"stop"]) {
        [self stop];
        return;
    }
    [@{@"api" : api, @"token" : token, @"told" : [self kept][@"told"] ?: @[]} writeToURL:[self file] error:NULL];
    // iOS puts the question only once, and gives the standing answer afterwards.
    [UNUserNotificationCenter.currentNotificationCenter
        requestAuthorizationWithOptions:UNAuthorizationOptionAlert | UNAuthorizationOptionSound
                      completionHandler:^(BOOL isGranted, NSError *error) {
                          dispatch_async(dispatch_get_main_queue(), ^{
                              NSString *permit = isGranted && [self schedule] ? @"granted" : @"forbidden";
                              tellGame(@{@"type" : @"turnNotices", @"permit" : permit});
                          });
                      }];
}

- (void)stop {
    [BGTaskScheduler.sharedScheduler cancelTaskRequestWithIdentifier:kTask];
    [UNUserNotificationCenter.currentNotificationCenter removeAllDeliveredNotifications];
    [NSFileManager.defaultManager removeItemAtURL:[self file] error:NULL];
}

/// It fails where Background App Refresh is off.
- (BOOL)schedule {
    BGAppRefreshTaskRequest *request = [[BGAppRefreshTaskRequest alloc] initWithIdentifier:kTask];
    request.earliestBeginDate = [NSDate dateWithTimeIntervalSinceNow:kSoonest];
    return [BGTaskScheduler.sharedScheduler submitTaskRequest:request error:NULL];
}

- (void)look:(BGTask *)task {
    NSDictionary *kept = [self kept];
    NSURL *address = kept == nil ? nil : [NSURL URLWithString:[kept[@"api"] stringByAppendingString:@"/me/turns"]];
    if (address == nil) {
        [task setTaskCompletedWithSuccess:YES];
        return;
    }
    [self schedule];
    NSMutableURLRequest *request = [NSMutableURLRequest requestWithURL:address];
    [request setValue:[@"Bearer " stringByAppendingString:kept[@"token"]] forHTTPHeaderField:@"Authorization"];
    NSURLSession *session = [NSURLSession sessionWithConfiguration:NSURLSessionConfiguration.ephemeralSessionConfiguration
                                                          delegate:self
                                                     delegateQueue:NSOperationQueue.mainQueue];
    NSURLSessionDataTask *call = [session dataTaskWithRequest:request
                                            completionHandler:^(NSData *body, NSURLResponse *reply, NSError *error) {
                                                NSInteger status = ((NSHTTPURLResponse *)reply).statusCode;
                                                if (status == 401) {
                                                    [self stop];
                                                } else if (status == 200 && body != nil) {
                                                    [self tell:[NSJSONSerialization JSONObjectWithData:body options:0 error:NULL]];
                                                }
                                                [task setTaskCompletedWithSuccess:error == nil];
                                            }];
    task.expirationHandler = ^{
        [call cancel];
    };
    [call resume];
    [session finishTasksAndInvalidate];
}

- (void)tell:(id)reply {
    NSMutableDictionary *kept = [[self kept] mutableCopy];
    id turns = [reply isKindOfClass:NSDictionary.class] ? reply[@"turns"] : nil;
    if (kept == nil || ![turns isKindOfClass:NSArray.class]) {
        return;
    }
    NSMutableArray<NSString *> *waiting = [NSMutableArray array];
    for (NSDictionary *turn in turns) {
        if (![turn isKindOfClass:NSDictionary.class]) {
            continue;
        }
        NSString *game = [turn[@"game"] description] ?: @"";
        NSString *name = [NSString stringWithFormat:@"%@ %@", game, turn[@"ply"]];
        [waiting addObject:name];
        if (![kept[@"told"] containsObject:name]) {
            UNMutableNotificationContent *content = [UNMutableNotificationContent new];
            content.title = [turn[@"title"] description] ?: @"";
            content.body = [turn[@"body"] description] ?: @"";
            content.sound = UNNotificationSound.defaultSound;
            UNNotificationRequest *notice = [UNNotificationRequest requestWithIdentifier:game content:content trigger:nil];
            [UNUserNotificationCenter.currentNotificationCenter addNotificationRequest:notice withCompletionHandler:nil];
        }
    }
    kept[@"told"] = waiting;
    [kept writeToURL:[self file] error:NULL];
}

/// The token goes to no other address.
- (void)URLSession:(NSURLSession *)session
                          task:(NSURLSessionTask *)task
    willPerformHTTPRedirection:(NSHTTPURLResponse *)response
                    newRequest:(NSURLRequest *)request
             completionHandler:(void (^)(NSURLRequest *))follow {
    follow(nil);
}

- (void)userNotificationCenter:(UNUserNotificationCenter *)center
    didReceiveNotificationResponse:(UNNotificationResponse *)response
             withCompletionHandler:(void (^)(void))finish {
    NSString *link = [@"wachesaw:wzo1.game." stringByAppendingString:response.notification.request.identifier];
    dispatch_async(dispatch_get_main_queue(), ^{
        tellGame(@{@"type" : @"link", @"text" : link});
        finish();
    });
}

@end
