#pragma once

#include "CoreTypes.h"
#include "engine/container_support.h"

// The iterator of CreateIterator, which allows removal on the way.
template <class Container>
class TIndexedContainerIterator {
public:
    explicit TIndexedContainerIterator(Container& InArray, int32 InIndex = 0) : Array(&InArray), Index(InIndex) {}

    TIndexedContainerIterator& operator++() { return *this += 1; }
    TIndexedContainerIterator& operator--() { return *this += -1; }
    TIndexedContainerIterator operator++(int) { return TIndexedContainerIterator(*Array, Index++); }
    TIndexedContainerIterator operator--(int) { return TIndexedContainerIterator(*Array, Index--); }
    TIndexedContainerIterator& operator+=(int32 Offset) {
        Index += Offset;
        return *this;
    }
    auto& operator*() const { return (*Array)[Index]; }
    auto* operator->() const { return &(*Array)[Index]; }
    explicit operator bool() const { return Array->IsValidIndex(Index); }
    bool operator==(const TIndexedContainerIterator&) const = default;

    int32 GetIndex() const { return Index; }
    void Reset() { Index = 0; }
    void SetToEnd() { Index = Array->Num(); }
    void RemoveCurrent() { Array->RemoveAt(Index--); }
    void RemoveCurrentSwap() { Array->RemoveAtSwap(Index--); }

private:
    Container* Array;
    int32 Index;
};

// The iterator of a ranged-for. A change in the array's size fails an ensure, as in Unreal, and then ends the loop,
// where Unreal would go on through memory that may be freed.
template <class T>
class TCheckedPointerIterator {
public:
    using value_type = std::remove_const_t<T>;
    using difference_type = std::ptrdiff_t;

    TCheckedPointerIterator() = default;
    TCheckedPointerIterator(T* InElement, const int32& Num) : Element(InElement), CurrentNum(&Num), InitialNum(Num) {}

    T& operator*() const { return *Element; }
    T* operator->() const { return Element; }
    TCheckedPointerIterator& operator++() {
        ++Element;
        return *this;
    }
    TCheckedPointerIterator operator++(int) { return {Element++, *CurrentNum}; }
    bool operator==(const TCheckedPointerIterator& Other) const {
        if (UNLIKELY(*CurrentNum != InitialNum)) {
            poolcheck::engine::report_changed_in_loop("TArray");
            return true;
        }
        return Element == Other.Element;
    }

private:
    T* Element = nullptr;
    const int32* CurrentNum = nullptr;
    int32 InitialNum = 0;
};
