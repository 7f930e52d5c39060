#include <array>
#include <bit>

#include "Engine/EngineTypes.h"

namespace {

using ByChannel = std::array<ECollisionResponse, ECC_MAX>;

void assign(FCollisionResponseContainer& container, const ByChannel& responses) {
    container = std::bit_cast<FCollisionResponseContainer>(responses);
}

}  // namespace

ECollisionResponse FCollisionResponseContainer::GetResponse(ECollisionChannel Channel) const {
    return std::bit_cast<ByChannel>(*this).at(Channel);
}

void FCollisionResponseContainer::SetResponse(ECollisionChannel Channel, ECollisionResponse Response) {
    auto Responses = std::bit_cast<ByChannel>(*this);
    Responses.at(Channel) = Response;
    assign(*this, Responses);
}

void FCollisionResponseContainer::SetAllChannels(ECollisionResponse Response) {
    ByChannel Responses{};
    Responses.fill(Response);
    assign(*this, Responses);
}
