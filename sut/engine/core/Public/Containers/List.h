#pragma once

#include "CoreTypes.h"

template <class T>
class TDoubleLinkedList {
public:
    class TDoubleLinkedListNode {
    public:
        explicit TDoubleLinkedListNode(const T& InValue) : Value(InValue) {}

        T& GetValue() { return Value; }
        const T& GetValue() const { return Value; }
        TDoubleLinkedListNode* GetNextNode() const { return Next; }
        TDoubleLinkedListNode* GetPrevNode() const { return Previous; }

    private:
        friend class TDoubleLinkedList;

        T Value;
        TDoubleLinkedListNode* Next = nullptr;
        TDoubleLinkedListNode* Previous = nullptr;
    };
    using FNode = TDoubleLinkedListNode;

    struct TIterator {
        T& operator*() const { return Node->GetValue(); }
        TIterator& operator++() {
            Node = Node->GetNextNode();
            return *this;
        }
        explicit operator bool() const { return Node != nullptr; }
        bool operator==(const TIterator&) const = default;

        FNode* Node;
    };

    TDoubleLinkedList() = default;
    UE_NONCOPYABLE(TDoubleLinkedList)
    ~TDoubleLinkedList() { Empty(); }

    int32 Num() const { return Count; }
    bool IsEmpty() const { return Count == 0; }
    FNode* GetHead() const { return Head; }
    FNode* GetTail() const { return Tail; }
    FNode* FindNode(const T& Value) const {
        FNode* Node = Head;
        while (Node != nullptr && !(Node->Value == Value)) {
            Node = Node->Next;
        }
        return Node;
    }
    bool Contains(const T& Value) const { return FindNode(Value) != nullptr; }

    // The list owns the nodes that it is given.
    bool AddHead(const T& Value) { return AddHead(new FNode(Value)); }
    bool AddHead(FNode* Node) { return Link(Node, nullptr, Head); }
    bool AddTail(const T& Value) { return AddTail(new FNode(Value)); }
    bool AddTail(FNode* Node) { return Link(Node, Tail, nullptr); }
    bool InsertNode(const T& Value, FNode* Before = nullptr) { return InsertNode(new FNode(Value), Before); }
    bool InsertNode(FNode* Node, FNode* Before = nullptr) {
        return Before != nullptr ? Link(Node, Before->Previous, Before) : AddHead(Node);
    }

    void RemoveNode(const T& Value) { RemoveNode(FindNode(Value)); }
    void RemoveNode(FNode* Node, bool bDeleteNode = true) {
        if (Node == nullptr) {
            return;
        }
        (Node->Previous != nullptr ? Node->Previous->Next : Head) = Node->Next;
        (Node->Next != nullptr ? Node->Next->Previous : Tail) = Node->Previous;
        Node->Next = Node->Previous = nullptr;
        --Count;
        if (bDeleteNode) {
            delete Node;
        }
    }
    void Empty() {
        while (Head != nullptr) {
            RemoveNode(Head);
        }
    }

    TIterator begin() const { return {Head}; }
    TIterator end() const { return {nullptr}; }

private:
    bool Link(FNode* Node, FNode* Previous, FNode* Next) {
        if (Node == nullptr) {
            return false;
        }
        Node->Previous = Previous;
        Node->Next = Next;
        (Previous != nullptr ? Previous->Next : Head) = Node;
        (Next != nullptr ? Next->Previous : Tail) = Node;
        ++Count;
        return true;
    }

    FNode* Head = nullptr;
    FNode* Tail = nullptr;
    int32 Count = 0;
};
