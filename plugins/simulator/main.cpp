#include "core/error.h"
#include "simulator/server.h"

#include <QCommandLineParser>

#include <iostream>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("A simulated SCPI power supply and meter. It listens on 127.0.0.1 only.");
    parser.addHelpOption();
    parser.addOption({"port", "The TCP port; 0 picks a free one. The default is 5025.", "number", "5025"});
    parser.process(application);
    try {
        bool isPort = false;
        const quint16 port = parser.value("port").toUShort(&isPort);
        if (!isPort || !parser.positionalArguments().isEmpty())
            throw pinwatch::Error("the only option is --port, with a number from 0 to 65535");
        const pinwatch::simulator::Server server(port);
        std::cout << "Listening on " << qPrintable(server.host()) << ':' << server.port() << std::endl;
        return QCoreApplication::exec();
    } catch (const pinwatch::Error &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
