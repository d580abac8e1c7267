# The XcodeGen spec. ios/build.sh builds the library into dist/, sets the variables and makes the project.
name: Wachesaw
options:
  deploymentTarget:
    iOS: "15.0"
targets:
  Wachesaw:
    type: application
    platform: iOS
    scheme: {}
    sources:
      - Sources
      - Assets.xcassets
      - { path: PrivacyInfo.xcprivacy, buildPhase: resources }
      - { path: dist/licences.txt, buildPhase: resources }
    settings:
      base:
        ARCHS: ${WACHESAW_ARCH}
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        CURRENT_PROJECT_VERSION: ${WACHESAW_BUILD}
        DEAD_CODE_STRIPPING: YES
        GCC_PREPROCESSOR_DEFINITIONS: $(inherited) GLES_SILENCE_DEPRECATION=1
        INFOPLIST_FILE: Info.plist
        LIBRARY_SEARCH_PATHS: $(SRCROOT)/dist/$(PLATFORM_NAME)
        MARKETING_VERSION: ${WACHESAW_VERSION}
        OTHER_LDFLAGS: -lwachesaw -liconv
        PRODUCT_BUNDLE_IDENTIFIER: ${WACHESAW_BUNDLE_ID}
        TARGETED_DEVICE_FAMILY: "1,2"
    dependencies:
      - sdk: AVFoundation.framework
      - sdk: BackgroundTasks.framework
      - sdk: CoreGraphics.framework
      - sdk: Foundation.framework
      - sdk: GLKit.framework
      - sdk: Metal.framework
      - sdk: MetalKit.framework
      - sdk: OpenGLES.framework
      - sdk: QuartzCore.framework
      - sdk: UIKit.framework
      - sdk: UniformTypeIdentifiers.framework
      - sdk: UserNotifications.framework
