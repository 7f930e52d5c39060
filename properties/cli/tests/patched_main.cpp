#include "cli/main.h"

int main(int argc, char** argv) {
    return poolcheck::suite_main(argc, argv, {});
}
