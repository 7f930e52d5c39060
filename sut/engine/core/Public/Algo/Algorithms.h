// The common members of Unreal's Algo namespace. Unlike TArray::Sort, these do not dereference pointers.
#pragma once

#include "Containers/Array.h"
#include "Math/UnrealMathUtility.h"

namespace Algo {

int32 CountIf(const auto& Items, auto Matches) {
    int32 Found = 0;
    for (const auto& Item : Items) {
        Found += Matches(Item) ? 1 : 0;
    }
    return Found;
}

int32 Count(const auto& Items, const auto& Wanted) {
    return CountIf(Items, [&](const auto& Item) { return Item == Wanted; });
}

auto FindByPredicate(auto& Items, auto Matches) -> decltype(&*Items.begin()) {
    for (auto& Item : Items) {
        if (Matches(Item)) {
            return &Item;
        }
    }
    return nullptr;
}

auto* Find(auto& Items, const auto& Wanted) {
    return FindByPredicate(Items, [&](const auto& Item) { return Item == Wanted; });
}

bool AnyOf(const auto& Items, auto Matches) {
    return FindByPredicate(Items, Matches) != nullptr;
}

bool NoneOf(const auto& Items, auto Matches) {
    return !AnyOf(Items, Matches);
}

bool AllOf(const auto& Items, auto Matches) {
    return NoneOf(Items, [&](const auto& Item) { return !Matches(Item); });
}

void ForEach(auto& Items, auto Visit) {
    for (auto& Item : Items) {
        Visit(Item);
    }
}

void Transform(const auto& Items, auto& Out, auto Convert) {
    ForEach(Items, [&](const auto& Item) { Out.Add(Convert(Item)); });
}

void Reverse(auto& Items) {
    for (int32 Index = 0; Index < Items.Num() / 2; ++Index) {
        Items.Swap(Index, Items.Num() - 1 - Index);
    }
}

void RandomShuffle(auto& Items) {
    for (int32 Index = Items.Num() - 1; Index > 0; --Index) {
        Items.Swap(Index, FMath::RandHelper(Index + 1));
    }
}

template <class Predicate = TLess<>>
void Sort(auto& Items, Predicate Less = {}) {
    Items.SortElements(Less);
}

template <class Predicate = TLess<>>
void SortBy(auto& Items, auto KeyOf, Predicate Less = {}) {
    Items.SortElements([&](const auto& A, const auto& B) { return Less(KeyOf(A), KeyOf(B)); });
}

}  // namespace Algo
