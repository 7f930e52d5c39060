#pragma once

#include <array>
#include <optional>

#include "client_driver.h"
#include "engine/network.h"
#include "server_driver.h"

namespace poolcheck::engine {

// One client's connection, which passes what it carries to the server.
class Peer final : public Lane::Sender, public Lane::Receiver {
public:
    Peer(int client, std::uint64_t seed, std::optional<ServerDriver>& server)
        : to_client(seed * 2), to_server(seed * 2 + 1), client_(client), server_(server) {}

    void sent(NetId actor, bool lost, Frame arrival) override { server_->sent(client_, actor, lost, arrival); }
    void settled(const Bunch& bunch, bool arrived) override { server_->settled(client_, bunch, arrived); }
    void receive(const Bunch& bunch) override { server_->receive(client_, bunch); }

    Lane to_client;
    Lane to_server;
    std::optional<ClientDriver> driver;

private:
    int client_;
    std::optional<ServerDriver>& server_;
};

struct Network::State {
    std::uint64_t seed = 0;
    NetObserver nobody;
    NetObserver* observer = &nobody;
    std::optional<ServerDriver> server;
    std::array<std::unique_ptr<Peer>, max_clients + 1> peers;  // By client; the first is never used.

    std::unique_ptr<Peer>& peer(int client) { return peers.at(static_cast<std::size_t>(client)); }
};

}  // namespace poolcheck::engine
