#include "cli/program.h"

int main(int argc, char **argv)
{
    return stonestep::runProgram(argc, argv);
}
