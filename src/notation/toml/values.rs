//! Hands a parsed TOML document to serde, with complaints for people who write no Rust.

use std::fmt;
use std::ops::Range;

use ::toml::Spanned;
use ::toml::de::{DeString, DeValue};
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

use crate::text::{capital, clip, list, nearest};

#[derive(Debug)]
pub(super) struct Mistake {
    pub message: String,
    /// The bytes of the text to blame.
    pub at: Option<Range<usize>>,
    /// The key that is not known, if that is the mistake.
    pub key: Option<String>,
}

impl Mistake {
    fn new(message: String) -> Self {
        Self { message, at: None, key: None }
    }

    fn unknown(what: &str, word: &str, known: &[&str]) -> Self {
        let mend = match nearest(word, known.iter().copied()) {
            Some(near) => format!("Did you mean `{near}`?"),
            None => format!("Use {}.", list(known.iter().map(|word| format!("`{word}`")), "or")),
        };
        Self::new(format!("There is no {what} `{}` here. {mend}", clip(word)))
    }

    /// Blames these bytes, unless some inside them are blamed already.
    pub fn within(self, bytes: Range<usize>) -> Self {
        Self { at: self.at.or(Some(bytes)), ..self }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Mistake {}

impl de::Error for Mistake {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(capital(message.to_string().trim_end_matches('.')) + ".")
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self { key: Some(key.to_string()), ..Self::unknown("key", key, known) }
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("value", word, known)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format!("The key `{key}` is missing."))
    }
}

type Node<'a> = Spanned<DeValue<'a>>;

#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub &'a Node<'a>);

impl Value<'_> {
    fn whole_number(self) -> Option<u64> {
        let number = self.0.get_ref().as_integer()?;
        u64::from_str_radix(number.as_str(), number.radix()).ok()
    }

    fn is_not(self, wanted: &dyn fmt::Display) -> Mistake {
        let found = match self.0.get_ref() {
            DeValue::String(text) => format!("the text \"{}\"", clip(text)),
            DeValue::Integer(number) => clip(number.as_str()),
            DeValue::Float(number) => clip(number.as_str()),
            DeValue::Boolean(flag) => flag.to_string(),
            DeValue::Datetime(date) => date.to_string(),
            DeValue::Array(_) => "a list".to_string(),
            DeValue::Table(_) => "a table of keys".to_string(),
        };
        Mistake::new(format!("Expected {wanted}, but found {found}."))
    }
}

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Mistake>;

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        match (self.0.get_ref(), self.whole_number()) {
            (_, Some(number)) => visitor.visit_u64(number),
            (DeValue::String(text), _) => visitor.visit_str(text),
            (DeValue::Array(items), _) => visitor.visit_seq(Items(items)),
            (DeValue::Table(_), _) => self.deserialize_map(visitor),
            _ => Err(self.is_not(&(&visitor as &dyn de::Expected))),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let flag = self.0.get_ref().as_bool();
        visitor.visit_bool(flag.ok_or(self.is_not(&"true or false, with no quotes"))?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_u64(self.whole_number().ok_or(self.is_not(&"a whole number, 0 or more"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let node = self.0.get_ref();
        let digits =
            node.as_float().map(|it| it.as_str()).or(node.as_integer().map(|it| it.as_str()));
        let number =
            self.whole_number().map(|it| it as f64).or(digits.and_then(|it| it.parse().ok()));
        visitor.visit_f64(number.ok_or(self.is_not(&"a number, with no quotes"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_str(self.0.get_ref().as_str().ok_or(self.is_not(&"text in quotes"))?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let items = self.0.get_ref().as_array().ok_or(self.is_not(&"a list in square brackets"))?;
        visitor.visit_seq(Items(items))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_map(Entries::of(self, "a table of keys")?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_some(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<'de, V> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<'de, V> {
        match self.0.get_ref().as_str() {
            Some(word) => visitor.visit_enum(StrDeserializer::new(word)),
            None => visitor
                .visit_enum(MapAccessDeserializer::new(Entries::of(self, "a word in quotes")?)),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 char str bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct identifier ignored_any
    }
}

/// The items of a list that are still to be read.
struct Items<'a>(&'a [Node<'a>]);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let Some(item) = self.0.split_off_first() else { return Ok(None) };
        read(seed, item).map(Some)
    }
}

/// The keys and values of a table that are still to be read, the next one last.
struct Entries<'a>(Vec<(&'a Spanned<DeString<'a>>, &'a Node<'a>)>);

impl<'a> Entries<'a> {
    fn of(value: Value<'a>, wanted: &str) -> Result<Self, Mistake> {
        let mut entries = Self(Vec::new());
        for (key, value) in value.0.get_ref().as_table().ok_or(value.is_not(&wanted))? {
            entries.0.push((key, value));
        }
        entries.0.reverse();
        Ok(entries)
    }
}

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let Some((key, _)) = self.0.last() else { return Ok(None) };
        match seed.deserialize(StrDeserializer::<Mistake>::new(key.get_ref())) {
            Ok(known) => Ok(Some(known)),
            Err(mistake) => Err(mistake.within(key.span())),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mistake> {
        read(seed, self.0.pop().expect("serde asks for a value only after its key").1)
    }
}

fn read<'de, S: DeserializeSeed<'de>>(seed: S, node: &Node) -> Result<S::Value, Mistake> {
    seed.deserialize(Value(node)).map_err(|mistake| mistake.within(node.span()))
}
