#include <algorithm>

#include "GameFramework/PlayerController.h"
#include "network_state.h"

namespace poolcheck::engine {

Network::Network(std::uint64_t seed) : state_(std::make_unique<State>()) {
    state_->seed = seed;
    state_->server.emplace(state_->observer);
}

Network::~Network() = default;

NetHooks& Network::server_hooks() {
    return *state_->server;
}

NetHooks& Network::prepare_client(int client) {
    std::unique_ptr<Peer>& peer = state_->peer(client);
    if (peer == nullptr) {
        const std::uint64_t seed = state_->seed * (max_clients + 1) + static_cast<std::uint64_t>(client);
        peer = std::make_unique<Peer>(client, seed, state_->server);
    }
    return peer->driver.emplace(client, peer->to_server, state_->observer);
}

void Network::connect(int client, UWorld& world, APlayerController& controller, APlayerController& local_controller) {
    Peer& peer = *state_->peer(client);
    peer.driver->set_world(world);
    peer.driver->set_controller(local_controller);
    state_->server->connect(client, controller, peer.to_client);
    add_fixture_copy(client, controller, local_controller);
}

void Network::disconnect(int client) {
    state_->server->disconnect(client);
    state_->peer(client).reset();
}

void Network::restart() {
    for (const auto& peer : state_->peers) {
        if (peer != nullptr) {
            peer->to_client.clear();
            peer->to_server.clear();
        }
    }
    state_->server.emplace(state_->observer);
}

void Network::add_fixture(AActor& original) {
    state_->server->name_fixture(original);
}

void Network::add_fixture_copy(int client, const AActor& original, AActor& copy) {
    state_->peer(client)->driver->adopt(state_->server->id_of(original), copy);
}

void Network::set_observer(NetObserver* observer) {
    state_->observer = observer != nullptr ? observer : &state_->nobody;
}

void Network::set_link(int client, const Link& link) {
    state_->peer(client)->to_client.set_link(link);
    state_->peer(client)->to_server.set_link(link);
}

void Network::set_drop_next(int client, bool drop) {
    state_->peer(client)->to_client.set_drop_next(drop);
}

void Network::note_activity() {
    state_->server->game_code_ran();
}

Frame Network::next_busy_frame(Frame now) const {
    Frame next = state_->server->next_busy_frame(now);
    for (const auto& peer : state_->peers) {
        if (peer != nullptr) {
            next = std::min({next, peer->to_client.next_busy_frame(now), peer->to_server.next_busy_frame(now)});
        }
    }
    return next;
}

void Network::update(Frame now, bool net_tick) {
    for (const auto& peer : state_->peers) {
        if (peer != nullptr) {
            peer->to_server.exchange(now, net_tick, *peer, nullptr);
        }
    }
    state_->observer->updating(net_tick);
    state_->server->update(now, net_tick);
    for (const auto& peer : state_->peers) {
        if (peer != nullptr) {
            peer->to_client.exchange(now, net_tick, *peer->driver, peer.get());
        }
    }
    state_->server->end_update();
    state_->observer->updated();
}

bool Network::is_quiet() const {
    const auto is_idle = [](const auto& peer) {
        return peer == nullptr || (peer->to_client.is_quiet() && peer->to_server.is_quiet());
    };
    return std::all_of(state_->peers.begin(), state_->peers.end(), is_idle) && !state_->server->has_resends();
}

}  // namespace poolcheck::engine
