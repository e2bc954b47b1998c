#include "code/listing.h"
