#pragma once

#include <cstddef>

// What the page does for the program; imports.js passes each call on. Text is UTF-8.
extern "C" {
/// To be given back with std::free().
char *pageAddress();
bool pageIsSecure();
bool pagePrefersLessMotion();
void pageAnnounce(const char *text);
/// Both answer through stonestepChosen().
void pageChooseFile(const char *endings);
void pageChooseFolder();
void pageDownload(const char *name, const char *bytes, std::size_t size);
bool pageKeepWorkspace();
void pageSetFullScreen(bool isOn);
void pageKeepScreenAwake(bool isOn);
void pageExpectText(bool isOn);
/// 0 if no key with a character is being pressed.
char pageUsKey();
}
