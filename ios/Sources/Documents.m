#import "Documents.h"

#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

#import "Game.h"

@interface Documents () <UIDocumentPickerDelegate>
@end

@implementation Documents {
    __weak UIDocumentPickerViewController *_opener;
}

- (UIViewController *)pickerToSave:(NSData *)contents as:(NSString *)name {
    NSURL *draft = [NSFileManager.defaultManager.temporaryDirectory URLByAppendingPathComponent:name];
    NSError *error;
    if (![contents writeToURL:draft options:NSDataWritingAtomic error:&error]) {
        tellGame(@{@"type" : @"saved", @"name" : name, @"failure" : error.localizedDescription});
        return nil;
    }
    UIDocumentPickerViewController *picker = [[UIDocumentPickerViewController alloc] initForExportingURLs:@[ draft ] asCopy:YES];
    picker.delegate = self;
    return picker;
}

- (UIViewController *)pickerToOpen {
    UIDocumentPickerViewController *picker = [[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES];
    picker.delegate = self;
    _opener = picker;
    return picker;
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)files {
    NSString *name = files.firstObject.lastPathComponent ?: @"";
    if (picker != _opener) {
        tellGame(@{@"type" : @"saved", @"name" : name});
        return;
    }
    NSError *error;
    NSFileHandle *file = [NSFileHandle fileHandleForReadingFromURL:files.firstObject error:&error];
    NSData *contents = [file readDataUpToLength:self.limit error:&error];
    if (error != nil) {
        tellGame(@{@"type" : @"notOpened", @"name" : name, @"failure" : error.localizedDescription});
    } else {
        tellGameWithBytes(@{@"type" : @"file", @"name" : name}, contents);
    }
}

@end
