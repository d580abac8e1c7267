#import <UIKit/UIKit.h>

/// Saves and opens files through the system's picker.
@interface Documents : NSObject
/// The most bytes that are read from a file.
@property(nonatomic) NSUInteger limit;
- (instancetype)initWithPresenter:(UIViewController *)presenter;
- (void)save:(NSData *)contents as:(NSString *)name;
- (void)open;
@end
