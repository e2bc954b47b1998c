#include "checking/finding.h"
