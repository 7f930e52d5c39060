#pragma once

#include <tuple>

#include "Templates/TypeHash.h"
#include "Templates/UnrealTemplate.h"

template <class... Types>
struct TTuple : std::tuple<Types...> {
    using std::tuple<Types...>::tuple;

    template <uint32 Index>
    decltype(auto) Get() {
        return std::get<Index>(*this);
    }
    template <uint32 Index>
    decltype(auto) Get() const {
        return std::get<Index>(*this);
    }

    friend uint32 GetTypeHash(const TTuple& Tuple) {
        return std::apply(
            [](const auto&... Items) {
                uint32 Hash = 0;
                ((Hash = HashCombine(Hash, GetTypeHash(Items))), ...);
                return Hash;
            },
            static_cast<const std::tuple<Types...>&>(Tuple));
    }
};

// A tuple of two names its members.
template <class K, class V>
struct TTuple<K, V> {
    TTuple() : Key(), Value() {}
    template <class A = K, class B = V>
    TTuple(A&& InKey, B&& InValue) : Key(std::forward<A>(InKey)), Value(std::forward<B>(InValue)) {}
    template <class A, class B>
    TTuple(const TTuple<A, B>& Other) : Key(Other.Key), Value(Other.Value) {}

    template <uint32 Index>
    auto& Get() {
        return std::get<Index>(std::tie(Key, Value));
    }
    template <uint32 Index>
    const auto& Get() const {
        return std::get<Index>(std::tie(Key, Value));
    }

    bool operator==(const TTuple& Other) const { return Key == Other.Key && Value == Other.Value; }
    bool operator<(const TTuple& Other) const { return Key < Other.Key || (!(Other.Key < Key) && Value < Other.Value); }
    friend uint32 GetTypeHash(const TTuple& Pair) {
        return HashCombine(GetTypeHash(Pair.Key), GetTypeHash(Pair.Value));
    }

    K Key;
    V Value;
};

template <class K, class V>
using TPair = TTuple<K, V>;

template <class... Types>
TTuple<std::decay_t<Types>...> MakeTuple(Types&&... Items) {
    return TTuple<std::decay_t<Types>...>(std::forward<Types>(Items)...);
}

// A pair unpacks through its members; any other tuple through std::get.
// NOLINTBEGIN(bugprone-std-namespace-modification): structured bindings ask for these.
template <class... Types>
requires(sizeof...(Types) != 2) struct std::tuple_size<TTuple<Types...>> : std::tuple_size<std::tuple<Types...>> {
};
template <std::size_t Index, class... Types>
struct std::tuple_element<Index, TTuple<Types...>> : std::tuple_element<Index, std::tuple<Types...>> {};
// NOLINTEND(bugprone-std-namespace-modification)
