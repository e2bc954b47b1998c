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
/// Both answer through stonestepCopied().
void pageCopyText(const char *text);
void pageCopyImage(const char *png, std::size_t size);
bool pageDownload(const char *name, const char *bytes, std::size_t size);
/// These three are to be given back with std::free(). The names come one on a line, and a text that is not
/// there is null.
char *pageTab();
char *pageStoredNames();
char *pageStored(const char *name);
bool pageStore(const char *name, const char *text);
void pageUnstore(const char *name);
void pageSetFullScreen(bool isOn);
void pageKeepScreenAwake(bool isOn);
void pageExpectText(bool isOn);
/// 0 if no key with a character is being pressed.
char pageUsKey();
}
