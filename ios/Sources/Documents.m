#import "Documents.h"

#import <UniformTypeIdentifiers/UniformTypeIdentifiers.h>

#import "Game.h"

@interface Documents () <UIDocumentPickerDelegate>
@end

@implementation Documents {
    __weak UIViewController *_presenter;
    BOOL _isSaving;
}

- (instancetype)initWithPresenter:(UIViewController *)presenter {
    self = [super init];
    if (self != nil) {
        _presenter = presenter;
    }
    return self;
}

- (void)save:(NSData *)contents as:(NSString *)name {
    NSURL *draft = [NSFileManager.defaultManager.temporaryDirectory URLByAppendingPathComponent:name];
    NSError *error;
    if (![contents writeToURL:draft options:NSDataWritingAtomic error:&error]) {
        [Game tell:[NSString stringWithFormat:@"Could not save %@: %@", name, error.localizedDescription]];
        return;
    }
    _isSaving = YES;
    [self present:[[UIDocumentPickerViewController alloc] initForExportingURLs:@[ draft ] asCopy:YES]];
}

- (void)open {
    _isSaving = NO;
    [self present:[[UIDocumentPickerViewController alloc] initForOpeningContentTypes:@[ UTTypeData ] asCopy:YES]];
}

- (void)present:(UIDocumentPickerViewController *)picker {
    picker.delegate = self;
    [_presenter presentViewController:picker animated:YES completion:nil];
}

- (void)documentPicker:(UIDocumentPickerViewController *)picker didPickDocumentsAtURLs:(NSArray<NSURL *> *)files {
    NSURL *file = files.firstObject;
    if (file == nil) {
        return;
    }
    NSString *name = file.lastPathComponent;
    if (_isSaving) {
        [Game tell:[NSString stringWithFormat:@"Saved as %@", name]];
        return;
    }
    NSError *error;
    NSData *contents = [[NSFileHandle fileHandleForReadingFromURL:file error:&error] readDataUpToLength:self.limit
                                                                                                  error:&error];
    if (error != nil) {
        [Game tell:[NSString stringWithFormat:@"Could not open %@: %@", name, error.localizedDescription]];
    } else {
        [Game send:@{@"type" : @"file", @"name" : name} bytes:contents ?: [NSData data]];
    }
}

@end
