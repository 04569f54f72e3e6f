#include "io/storage/program.h"
#include "ui/app/application.h"

int main(int argc, char **argv)
{
    bn_program_init();
    g_autoptr(GtkApplication) application = bn_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
