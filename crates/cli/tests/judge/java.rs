//! `Judge.java`, on a real JDK.
