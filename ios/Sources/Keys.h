#import <UIKit/UIKit.h>

/// Reports a hardware keyboard's key to the game, and says whether it did. While `isTyping`, text is
/// left to the system, which composes it.
BOOL reportKey(UIKey *key, BOOL isTyping);
