//! The window, input, sound, storage and clock of each platform: the only users of macroquad.
