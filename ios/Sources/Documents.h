#import <UIKit/UIKit.h>

/// Saves and opens files through the system's picker.
@interface Documents : NSObject
/// The most bytes that are read from a file.
@property(nonatomic) NSUInteger limit;
/// Nil if the file cannot be made ready, which the game is then told.
- (UIViewController *)pickerToSave:(NSData *)contents as:(NSString *)name;
- (UIViewController *)pickerToOpen;
@end
