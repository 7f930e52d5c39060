// Iteration over a world's actors.
#pragma once

#include <vector>

#include "Engine/World.h"
#include "GameFramework/Actor.h"

namespace poolcheck::engine {

/// The world's actors of a class, by tag and then by spawn order.
std::vector<AActor*> actors_in_order(const UWorld& world, const UClass* actor_class = nullptr);

}  // namespace poolcheck::engine

/// Visits the actors that existed when it was made, skipping those destroyed since.
template <class T>
class TActorIterator {
public:
    explicit TActorIterator(const UWorld* World, TSubclassOf<T> Class = T::StaticClass())
        : Actors(poolcheck::engine::actors_in_order(*World, Class)) {}

    explicit operator bool() const { return Index < Actors.size(); }
    T* operator*() const { return static_cast<T*>(Actors.at(Index)); }
    T* operator->() const { return **this; }
    TActorIterator& operator++() {
        do {
            ++Index;
        } while (Index < Actors.size() && !IsValid(Actors[Index]));
        return *this;
    }
    bool operator==(std::nullptr_t /*End*/) const { return !*this; }

private:
    std::vector<AActor*> Actors;
    std::size_t Index = 0;
};

using FActorIterator = TActorIterator<AActor>;

template <class T>
class TActorRange {
public:
    explicit TActorRange(const UWorld* InWorld, TSubclassOf<T> InClass = T::StaticClass())
        : World(InWorld), Class(InClass) {}

    TActorIterator<T> begin() const { return TActorIterator<T>(World, Class); }
    std::nullptr_t end() const { return nullptr; }

private:
    const UWorld* World;
    TSubclassOf<T> Class;
};
