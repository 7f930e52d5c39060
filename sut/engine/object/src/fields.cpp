// The objects that stand for structs, enums and functions. Each is made when it is first asked for.
#include <algorithm>
#include <map>

#include "UObject/Class.h"
#include "lasting.h"

namespace poolcheck::engine {
namespace {

template <class Field, class Reflected>
Field* field_for(const Reflected& reflected) {
    static auto& made = make_lasting<std::map<const Reflected*, Field*>>();
    Field*& field = made[&reflected];
    if (field == nullptr) {
        field = &make_lasting<Field>(reflected);
    }
    return field;
}

std::size_t aligned(std::size_t offset, const Type& type) {
    return (offset + type.alignment - 1) / type.alignment * type.alignment;
}

}  // namespace

UScriptStruct* struct_object(const Type& type) {
    return field_for<UScriptStruct>(type);
}

UEnum* enum_object(const Type& type) {
    return field_for<UEnum>(type);
}

}  // namespace poolcheck::engine

FText UField::GetDisplayNameText() const {
    return FText::FromString(GetName());
}

UScriptStruct::UScriptStruct(const poolcheck::engine::Type& InType)
    : UStruct(StaticClass(), FName(InType.name + (InType.name[0] == 'F' ? 1 : 0)),
              InType.bases.empty() ? nullptr : poolcheck::engine::struct_object(*InType.bases.front().type)),
      Reflected(InType) {}

UFunction::UFunction(const poolcheck::engine::Function& InFunction)
    : UStruct(StaticClass(), FName(InFunction.name), nullptr), Reflected(InFunction) {}

UFunction* UClass::FindFunctionByName(FName Name) const {
    for (const poolcheck::engine::Function* Function : poolcheck::engine::functions_of(*this)) {
        if (Name == FName(Function->name)) {
            return poolcheck::engine::field_for<UFunction>(*Function);
        }
    }
    return nullptr;
}

UFunction* UObject::FindFunction(FName Name) const {
    return GetClass()->FindFunctionByName(Name);
}

UFunction* UObject::FindFunctionChecked(FName Name) const {
    UFunction* Function = FindFunction(Name);
    checkf(Function != nullptr, TEXT("%s has no UFUNCTION named %s"), *GetName(), *Name.ToString());
    return Function;
}

void UObject::ProcessEvent(UFunction* Function, void* Parameters) {
    const poolcheck::engine::Function& Called = Function->Reflected;
    std::size_t End = 0;
    const auto Next = [&](const poolcheck::engine::Type& Type) -> void* {
        const std::size_t Offset = poolcheck::engine::aligned(End, Type);
        End = Offset + Type.size;
        return static_cast<char*>(Parameters) + Offset;
    };
    std::vector<void*> Arguments;
    Arguments.reserve(Called.parameters.size());
    for (const poolcheck::engine::Parameter& Parameter : Called.parameters) {
        Arguments.push_back(Next(*Parameter.type));
    }
    Called.call(this, Arguments.data(), Called.result != nullptr && Parameters ? Next(*Called.result) : nullptr);
}

UEnum::UEnum(const poolcheck::engine::Type& InType) : UField(StaticClass(), FName(InType.name)), Reflected(InType) {}

int64 UEnum::GetMaxEnumValue() const {
    int64 Greatest = -1;
    for (const poolcheck::engine::Enumerator& Each : Reflected.enumerators) {
        Greatest = std::max<int64>(Greatest, Each.value);
    }
    return Greatest + 1;
}

int64 UEnum::GetValueByIndex(int32 Index) const {
    check(Index >= 0 && Index < NumEnums());
    return Index == NumEnums() - 1 ? GetMaxEnumValue() : Reflected.enumerators[Index].value;
}

int32 UEnum::GetIndexByValue(int64 Value) const {
    for (int32 Index = 0; Index < NumEnums(); ++Index) {
        if (GetValueByIndex(Index) == Value) {
            return Index;
        }
    }
    return INDEX_NONE;
}

int64 UEnum::GetValueByNameString(const FString& Name) const {
    for (const poolcheck::engine::Enumerator& Each : Reflected.enumerators) {
        if (Name == Each.name || Name == GetName() + TEXT("::") + Each.name) {
            return Each.value;
        }
    }
    return INDEX_NONE;
}

FString UEnum::GetNameStringByIndex(int32 Index) const {
    if (Index < 0 || Index >= NumEnums()) {
        return {};
    }
    return Index == NumEnums() - 1 ? GetName() + TEXT("_MAX") : FString(Reflected.enumerators[Index].name);
}

FText UEnum::GetDisplayNameTextByValue(int64 Value) const {
    return FText::FromString(GetNameStringByValue(Value));
}

FName UEnum::GetNameByValue(int64 Value) const {
    return IsValidEnumValue(Value) ? FName(*(GetName() + TEXT("::") + GetNameStringByValue(Value))) : FName();
}
