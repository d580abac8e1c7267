use super::*;

#[test]
fn an_address_is_the_same_however_it_is_written() {
    let clean = Address::parse("https://play.example/wz").unwrap();
    for text in [" Play.Example/wz/\n", "HTTPS://play.example:443/wz/index.html", "play.example/wz/?probe#wzc1.A"] {
        assert_eq!(Address::parse(text).as_ref(), Some(&clean), "{text}");
    }
    assert_eq!((clean.name(), &*clean.socket()), ("play.example/wz", "wss://play.example/wz/api/v1/socket"));
    assert_eq!(Address::parse("localhost:8080").unwrap().socket(), "ws://localhost:8080/api/v1/socket");
    let exposed = Address::parse("http://localhost.example").unwrap();
    assert!(exposed.is_exposed() && exposed.name() == "http://localhost.example");
    for text in ["", "https://", "ftp://play.example", "https://play.example@evil.example", "two words", "plаy.example"]
    {
        assert_eq!(Address::parse(text), None, "{text}");
    }
}

#[test]
fn a_link_is_found_in_a_message() {
    let server = Address::parse("play.example");
    let link = server.as_ref().unwrap().link("club", "42");
    for text in [link.clone(), format!("Join é ({link})."), format!("{link}/../../me/delete"), link.to_uppercase()] {
        assert_eq!(Link::find(&text), Some(Link { server: server.clone(), kind: "club".into(), id: "42".into() }));
    }
    assert_eq!(Link::find("wzo1.club see you").unwrap().id, "");
}

#[test]
fn an_invitation_is_found_in_a_message() {
    let server = Address::parse("play.example");
    let link = server.as_ref().unwrap().invitation("ABCD2345");
    for text in [link.clone(), format!("Play me é ({link})."), link.replace('#', "%23").to_uppercase()] {
        assert_eq!(Invitation::find(&text), Some(Invitation { server: server.clone(), code: "ABCD2345".into() }));
    }
    for text in ["Wzc1.abcd-2345 see you", "wachesaw:wzc1.ABCD2345", " abcd 2345"] {
        assert_eq!(Invitation::typed(text), Invitation { server: None, code: "ABCD2345".into() });
    }
    assert_eq!(Invitation::find(r#"{"description": "wzc1.ABCD2345"}"#), None);
}
