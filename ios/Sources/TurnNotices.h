#import <Foundation/Foundation.h>

/// Asks the server which slow games wait, whenever iOS grants time in the background. A push would need Apple's keys.
@interface TurnNotices : NSObject
@property(class, nonatomic, readonly) TurnNotices *shared;
/// iOS requires this before the app has finished launching.
- (void)listen;
- (void)obey:(NSString *)wish api:(NSString *)api token:(NSString *)token;
@end
