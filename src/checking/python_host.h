#pragma once

namespace stonestep::checks {

/// A Python program that calls the function in a learner's file. Its arguments are the file, the name that
/// the problem gives its function, and "stick" or "row". For each line of input, a JSON list that holds a
/// row, it prints a JSON object with one of these keys:
///
///     returned     what the function returned, as text
///     raised       its exception, with the line
///     unreadable   the file's syntax error
///     functions    the functions that could be meant, if there is not just one
///
/// Whatever the file itself prints goes to the standard error.
const char *pythonHost();

} // namespace stonestep::checks
