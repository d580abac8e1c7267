#import "Keys.h"
#import "Game.h"

/// As in a browser, which src/platform/keys.rs follows.
static NSString *nameOfKey(UIKeyboardHIDUsage code, BOOL isTyping) {
    switch (code) {
        case UIKeyboardHIDUsageKeyboardEscape: return @"Escape";
        case UIKeyboardHIDUsageKeyboardTab: return @"Tab";
        case UIKeyboardHIDUsageKeyboardLeftArrow: return @"ArrowLeft";
        case UIKeyboardHIDUsageKeyboardRightArrow: return @"ArrowRight";
        case UIKeyboardHIDUsageKeyboardUpArrow: return @"ArrowUp";
        case UIKeyboardHIDUsageKeyboardDownArrow: return @"ArrowDown";
        case UIKeyboardHIDUsageKeyboardPageUp: return @"PageUp";
        case UIKeyboardHIDUsageKeyboardPageDown: return @"PageDown";
        case UIKeyboardHIDUsageKeyboardHome: return @"Home";
        case UIKeyboardHIDUsageKeyboardEnd: return @"End";
        case UIKeyboardHIDUsageKeyboardDeleteForward: return @"Delete";
        case UIKeyboardHIDUsageKeyboardReturnOrEnter:
        case UIKeyboardHIDUsageKeypadEnter: return isTyping ? nil : @"Enter";
        case UIKeyboardHIDUsageKeyboardSpacebar: return isTyping ? nil : @" ";
        default: return nil;
    }
}

BOOL reportKey(UIKey *key, BOOL isTyping) {
    UIKeyModifierFlags flags = key.modifierFlags;
    NSString *name = nameOfKey(key.keyCode, isTyping);
    if (name == nil && (flags & UIKeyModifierCommand)) {
        name = key.charactersIgnoringModifiers;
    }
    if ([name isEqualToString:@"v"]) {
        [Game send:@{@"type" : @"pasted", @"text" : UIPasteboard.generalPasteboard.string ?: @""}];
    } else if (name != nil) {
        NSDictionary *held = @{
            @"shift" : (flags & UIKeyModifierShift) ? @YES : @NO,
            @"control" : (flags & UIKeyModifierControl) ? @YES : @NO,
            @"alt" : (flags & UIKeyModifierAlternate) ? @YES : @NO,
            @"meta" : (flags & UIKeyModifierCommand) ? @YES : @NO,
        };
        [Game send:@{@"type" : @"key", @"name" : name, @"held" : held}];
    } else if (!isTyping && key.characters.length == 1) {
        [Game send:@{@"type" : @"typed", @"text" : key.characters}];
    } else {
        return NO;
    }
    return YES;
}
