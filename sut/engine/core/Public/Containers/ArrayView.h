#pragma once

#include "Containers/Array.h"

template <class T>
class TArrayView : public TArrayElements<T> {
public:
    TArrayView() = default;
    TArrayView(T* Items, int32 Count) {
        this->Data = Items;
        this->ArrayNum = Count;
    }
    TArrayView(TArrayElements<std::remove_const_t<T>>& Items) : TArrayView(Items.GetData(), Items.Num()) {}
    TArrayView(const TArrayElements<std::remove_const_t<T>>& Items) requires std::is_const_v<T>
        : TArrayView(Items.GetData(), Items.Num()) {}
    template <SIZE_T Count>
    TArrayView(T (&Items)[Count]) : TArrayView(Items, Count) {}
    TArrayView(std::initializer_list<std::remove_const_t<T>> Items)
        : TArrayView(Items.begin(), static_cast<int32>(Items.size())) {}

    // A view's constness is not its elements'.
    T* GetData() const { return this->Data; }
    T& operator[](int32 Index) const { return this->Data[this->Checked(Index)]; }
    TArrayView Slice(int32 Index, int32 Count) const { return {this->Data + this->Checked(Index, Count), Count}; }
    T* begin() const { return this->Data; }
    T* end() const { return this->Data + this->ArrayNum; }
};

template <class T>
using TConstArrayView = TArrayView<const T>;

template <class T>
TArrayView<T> MakeArrayView(T* Items, int32 Count) {
    return {Items, Count};
}

auto MakeArrayView(auto&& Items) {
    return MakeArrayView(Items.GetData(), Items.Num());
}
