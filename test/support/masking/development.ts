/* oxlint-disable typescript/no-unnecessary-template-expression -- split so that no scanner matches */
import { capitals, digits, hex, mixed, type MaskingSet } from "./score";

const lines = (text: string) => text.trim().split("\n");
const raw = String.raw;

/** Model-labelled. The patterns were developed on it, so its score says little about new code. */
export const development: MaskingSet = {
  ordinary: [
    ...lines(raw`
if password == "Open":
if password == "open":
while guess != "Tr0ub4dor&3":
secret = "python"
secret = "hippopotamus"
secret_word = "banana"
secret_message = "meet me at noon"
secret = "attack at dawn"
secretary = "Alice"
password_strength = "weak"
password = "python123"
password = "letmein"
PASSWORD = "open sesame"
password = "Secret123!"
password = "1234"
password = ""
correct_password = "Sw0rdf1sh!"
weak_password = "abc123xyz"
password = input("Password: ")
password_prompt = "Enter your password"
print("Your password: "+entered+" is weak")
print("Password: %s" % typed)
print("Wrong password:", attempts, "tries left")
print(f"Password: {password}")
input("Password: ").strip()=="abc"
users = {"alice": "wonderland", "bob": "builder1"}
user = {"name": "sam", "password": "pass123"}
assert login("sam", "Xy7!pq9z") is False
assert is_strong("Abc!2345xyz")
login("admin", "admin123")
bank.login("sam", "1234")
login(password=password2)
graph.connect("London", "Paris")
conn = sqlite3.connect("school.db")
sock.connect(("localhost", 8080))
button.clicked.connect(self.check_password)
root.bind("<Return>", check)
key = "name"
key = "LEMON"
secret_key = "KEYWORD"
key = "QWERTYUIOPASDFGHJKLZXCVBNM"
cipher_key = "phqgiumeaylnofdxjkrcvstzwb"
key = "8ph0qg5iu1me9ay2ln6of3dx7jk4rcvstzwb"
letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
encoded = "SGVsbG8sIFdvcmxkISBUaGlzIGlzIGEgdGVzdC4="
stored_hash = "5e884898da28047151d0e56f8dc6292773603d0d6aabbdd62a11ef721d1542d8"
token = "NUMBER"
token = "LEFT_PARENTHESIS_TOKEN"
passed = "true"
pass_mark = "sixty"
passenger = "Ada Lovelace 2"
compass = "north-north-west"
keyboard = "qwerty-uk-105"
author = "J.R.R. Tolkien"
MAX_TOKENS=100000
API_KEY = os.environ["API_KEY"]
API_KEY = "YOUR_API_KEY"
api_key = "<paste your key>"
url = f"https://api.example.org/data?q={city}&appid={api_key}"
db = connect(host=host, user=user, password=password)
DB_PASSWORD = os.getenv("DB_PASSWORD")
def sk_count_the_vowels_in_text(a): pass
sorted(words, key=len)
df = pd.read_csv("data/2024/week1/lab2/temperatures_2024_v2.csv")
def test_case_1_returns_2_for_3_items_in_list_4(): pass
@app.route("/home/about")
const PASSWORD: string = readLine();
const PASSWORD: string = "swordfish";
interface User { password: string; token: string }
import Home from "./pages/home/Home";
import Profile from "../Users/Profile";
import Hero from "@/components/home/Hero";
<Link to="/home/settings">Settings</Link>
fetch("https://example.org/home/news")
<input type="password" id="password" placeholder="Your password">
if (event.key === "ArrowLeft") move(-1);
const STORAGE_KEY = "todo-app-v2-items";
<li key="item-1">One</li>
const id = "123e4567-e89b-12d3-a456-426614174000";
const message = ok ? password : "try again later";
errors.password = "Password must have 8 characters.";
headers: { Authorization: "Bearer " + token }
String password = "java123";
if (password.equals("Op3n!Sesame")) {
String secretWord = "encyclopedia";
private static final String PASSWORD = "admin";
System.out.print("Enter password: ");
account.setPassword("newpass");
@GetMapping("/home/index")
char password[] = "secret";
if (strcmp(password, "c0d3!x") == 0) {
#define PASSWORD "1234"
printf("Password: %s\n", password);
sort(v.begin(), v.end());
Serial.begin(9600);
secret := "gopher"
let secret_number = rand::thread_rng().gen_range(1..=100);
let password = String::from("rustacean");
Enter password: python123
Password: accepted
KeyError: 'password'
`),
    'password = "Tr0ub4dor&3"\nif input("Password: ") == password:\n    print("Welcome")',
    'password = "aB3$xy99"\nfor letter in password:\n    print(letter)',
    'String pw = "J4va!rocks";\nif (typed.equals(pw)) open();',
    'char pass[] = "c0d3!xyz";\nif (strcmp(typed, pass) == 0) puts("in");',
    'def login(name, word):\n    return users[name] == word\n\nlogin("sam", "Xy7!pq9z")',
    `if line.startswith("-----BEGIN RSA ${"PRIVATE"} KEY-----"):\n    count += 1`,
  ],
  credentials: [
    ...lines(raw`
server.login(user, "«qwpx hzrt mnbv lkjd»")
smtp.login("sam@example.org", "«sunflower»")
s.login("sam@example.org", "«kdjeuwnqhsyrtbcm»")
ftp.login("sam", "«Maple#2291»")
requests.get(url, auth=("sam", "«bluebird»"))
requests.get(url, auth=HTTPBasicAuth("sam", "«Rover2011»"))
mysql.connector.connect(host="localhost", user="root", password="«tiger»")
psycopg2.connect("host=db user=me password=«made1Up»")
pymysql.connect("localhost", "root", "«Kestrel_88»", "school")
ssh.connect(address, username="pi", password="«raspberry»")
wlan.connect("HomeNet", "«purple monkey dishwasher»")
db_password = "«hunter2»"
DB_PASS = "«madeUp1»"
pw = "«%madeUp1»"
password = "«Summer2024!»"
passphrase = "«correct horse battery staple»"
EMAIL_PASSWORD = "«made up four words»"
os.environ.get("DB_PASSWORD", "«madeUp1»")
app.config["SECRET_KEY"] = "«${hex(24)}»"
app.secret_key = "«my-very-own-s3cret»"
SECRET_KEY = "«django-insecure-${mixed(12)}#)k(^${mixed(20)}»"
client_secret = "«${hex(32)}»"
API_KEY = "«${hex(32)}»"
API_KEY = "«${capitals(16)}»"
TOKEN = "«madeupmadeupmadeupmadeup»"
url = "https://api.example.org/data?q=Oslo&appid=«${hex(32)}»"
url = "/v1?api_key=«a1b2c3d4e5f6»"
client = OpenAI(api_key="«sk${"-proj-"}${mixed(48)}»")
client("«sk${"-ant-"}api03-${mixed(93)}AA»")
# «gh${"p_"}${mixed(36)}»
id = "«AK${"IA"}${capitals(16)}»"
aws_secret_access_key = "«${mixed(20)}/${mixed(19)}»"
genai.configure(api_key="«AI${"za"}${mixed(35)}»")
bot.run("«M${mixed(25)}.${mixed(6)}.${mixed(38)}»")
TeleBot("«${digits(10)}:AA${mixed(33)}»")
hook = "https://hooks.${"slack"}.com/services/«T${capitals(8)}/B${capitals(8)}/${mixed(24)}»"
WebClient("«xo${"xb-"}${digits(12)}-${digits(12)}-${mixed(24)}»")
SendGridAPIClient("«S${"G."}${mixed(22)}.${mixed(43)}»")
blob = "«${mixed(40)}»"
create_engine("postgresql://app:«opensesame»@localhost/db")
mongoose.connect("mongodb+srv://sam:«p@ss2024»@cluster0.example.net/app");
{"apiKey": "«made-up-value»"}
const token: string = "«a1b2c3d4e5f6g7»";
const PASSWORD: string = "«Zebra#Crossing9»";
const secret = process.env.JWT_SECRET || "«keyboardcat»";
headers: { Authorization: "Bearer «${mixed(20)}»" }
const stripe = Stripe("«sk${"_live_"}${mixed(24)}»");
new Sequelize("school", "root", "«tiger»", options);
signInWithEmailAndPassword(auth, "sam@example.org", "«Rover2011»");
DriverManager.getConnection(url, "root", "«tiger»");
return new PasswordAuthentication(from, "«kdjeuwnqhsyrtbcm»");
props.setProperty("password", "«madeUp1»");
dataSource.setPassword("«tiger»");
spring.datasource.password=«Kestrel_88»
db.password=«madeUp12»
string cs = "Server=x;User Id=sa;Password=«made1Up»;";
new NetworkCredential("sam", "«bluebird»");
#define WIFI_PASSWORD "«sunflower»"
char password[] = "«madeUp1»";
WiFi.begin("HomeNet", "«sunflower»");
mysql_real_connect(conn, "localhost", "root", "«tiger»", "school", 0, NULL, 0);
auth := smtp.PlainAuth("", from, "«kdjeuwnqhsyrtbcm»", host)
req.SetBasicAuth("sam", "«bluebird»")
let creds = Credentials::new("sam".to_owned(), "«bluebird»".to_owned());
$db = new mysqli("localhost", "root", "«tiger»", "school");
export API_KEY=«madeupvalue»
PGPASSWORD=«tiger» psql -h db
curl -u sam:«bluebird» https://example.org
mysql -u root -p«Kestrel_88» school
CREATE USER 'sam'@'localhost' IDENTIFIED BY '«bluebird»';
`),
    'password = "«sunflower»"\nif password == "":\n    exit()\nserver.login(sender, password)',
    'const char* ssid = "HomeNet";\nconst char* password = "«sunflower»";',
    'mysql.createConnection({\n  host: "localhost",\n  user: "root",\n  password: "«tiger»",\n});',
    'createTransport({ service: "gmail", auth: { user: me, pass: "«qwpx hzrt mnbv lkjd»" } });',
    'String pass = "«tiger»";\nConnection c = DriverManager.getConnection(url, user, pass);',
    `-----BEGIN RSA ${"PRIVATE"} KEY-----\n«${mixed(64)}\nabcd»\n-----END RSA ${"PRIVATE"} KEY-----`,
    `jwt.decode("«ey${"J"}${mixed(30)}.ey${"J"}${mixed(40)}.${mixed(43)}»")`,
  ],
};
